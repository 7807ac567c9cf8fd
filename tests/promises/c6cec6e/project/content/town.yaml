game: heroclix
title: Small Town
innocents:
  - {name: Pilot, evasion: 4, art: ../pictures/gem.svg, copies: 2}
  - {name: Baker, evasion: 3, art: 🥖}
reminders:
  - {name: Tides, text: The water rises.}
