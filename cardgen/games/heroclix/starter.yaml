game: heroclix
title: My First Set

# Innocents are bystanders, on round tokens 1.5 inches across.
innocents:
  - name: Street Baker
    # The roll that captures this Innocent, and the squares that it moves: 3, 4 or 5.
    evasion: 4
    # One or two emoji, or a picture that you put beside this file, such as baker.jpg
    art: 🧑‍🍳🥖
    # How many to print.
    copies: 2

# Objects are tokens too. Their weight is light or heavy.
objects:
  - name: Delivery Van
    weight: heavy
    art: 🚐

# Characters are cards. cardgen works out whom each one carries, and how fast.
characters:
  - name: Night Porter
    points: 30
    art: 🦸
    range: 4
    # The dial. Commas part the clicks, and a power follows its click's number.
    speed: 9 charge, 8 charge, 8, 7
    attack: 10, 10, 9 quake, 9
    defense: 17 toughness, 17 toughness, 16, 15
    damage: 3, 2, 2, 2
    powers:
      - name: Master Key
        text: |
          Once in a game, move through **one** wall.

# Reminders are cards of rules. cardgen writes this one for you.
reminders:
  - rule: carry
