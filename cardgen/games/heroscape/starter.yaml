game: heroscape
title: My First Set
# Which rules for throwing objects you play: casual, classic or draft.
rules: casual

# Each unit gets a card.
characters:
  - name: Quarry Ape
    # One or two emoji, or a picture that you put beside this file, such as ape.jpg
    art: 🦍
    # Any name. Units of one general share a colour.
    general: Granmar
    species: Gorilla
    class: Labourer
    # small, medium, large or huge
    size: large
    height: 7
    life: 5
    move: 5
    range: 1
    attack: 4
    defense: 3
    points: 110
    powers:
      # With this power, cardgen adds what the unit can throw, and how far.
      - name: Super Strength
      - name: Thick Hide
        text: |
          Add **1** defense die against attacks from 4 or more spaces away.

# Objects can be attacked and thrown. Each card has a box for every wound.
objects:
  - name: Loose Boulder
    art: 🪨
    size: medium
    life: 3
    defense: 3
    # How many to print.
    copies: 2

# Reminders are cards of rules. cardgen writes this one for you.
reminders:
  - rule: throwing
