# Homebrew encumbrance. Each table prints as a card, and as a full page in tables.pdf.
# `table: Hard Road` at the top of a set that uses this one makes all its cards go by that table.
game: havokk
title: House Tables

encumbrance:
  # A row lists the load of a tiny, small, medium, large and colossal object on that carrier.
  # A row left out is the standard one, and a flat 100 cannot be lifted.
  - name: Hard Road
    art: 🏔️
    rows:
      medium: [0-10, 10-30, 60-80, 100, 100]
      large: [0-5, 5-15, 30-60, 60-90, 100]
    # `bands` replaces all the suggested ones. Above the last there is no move.
    bands:
      - up_to: 10%
        move: 100%
      - up_to: 40%
        move: 3/4
      - up_to: 75%
        move: 1/2
      - up_to: 100%
        move: 1/4

  - name: Tall Tales
    art: 🏋️
    rows:
      small: [0-10, 10-25, 50-75, 100, 100]
      medium: [0, 0-10, 25-50, 50-75, 100]
    bands:
      - up_to: 50%
        move: 100%
      - up_to: 150%
        move: 50%
