game: heroscape
characters:
  file: bad-cells.csv  # from the club
