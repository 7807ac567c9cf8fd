game: havokk
title: My First Set

# Each character gets a card. cardgen adds up its load, and works out its move.
characters:
  - name: Corin the Pedlar
    # One or two emoji, or a picture that you put beside this file, such as corin.jpg
    art: 🧔
    # tiny, small, medium, large or colossal
    size: medium
    hp: 18
    # Body weight, in kg or lb.
    weight: 70 kg
    # What he wears or wields, then what he carries. Each name must be one of the items below.
    equipped:
      - Road Dagger
    carries:
      - Pack of Wares

items:
  - name: Road Dagger
    art: 🗡️
    slot: weapon
    # A weight is a percentage of load, like this one, or a mass, like the next.
    weight: 2%
    text: |
      Roll **1** more die on your first attack.

  - name: Pack of Wares
    art: 🎒
    size: small
    weight: 20 kg
    # How many to print.
    copies: 2

# Reminders are cards of rules. cardgen writes this one for you.
reminders:
  - rule: movement
