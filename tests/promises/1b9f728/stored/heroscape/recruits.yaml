# The units are rows of a spreadsheet. Open recruits.csv in any spreadsheet program to add more.
game: heroscape
title: Tollgate Recruits

characters: recruits.csv
