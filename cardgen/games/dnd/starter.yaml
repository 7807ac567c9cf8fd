game: dnd
title: My First Set

# Each hero or monster gets a card. cardgen works out the odds of a Charge.
characters:
  - name: Tilda Longstride
    # One or two emoji, or a picture that you put beside this file, such as tilda.jpg
    art: 🧝‍♀️
    # hero or monster
    role: hero
    # Any word. A fighter, a druid and a rogue each charge in their own way.
    class: fighter
    hit_points: 8
    armour_class: 2
    move: 4
    # What she carries. Each name must be one of the items below.
    items:
      - Lucky Clover

  - name: Cave Boar
    art: 🐗
    role: monster
    hit_points: 4
    move: 5
    # The dice that it attacks with.
    attack: yellow, red
    # How many to print.
    copies: 2

items:
  - name: Lucky Clover
    art: 🍀
    # This changes the odds on the card of whoever carries it.
    charge_rerolls: 1
    text: |
      Once in each charge, reroll a **blank**.

# Reminders are cards of rules. cardgen writes this one for you.
reminders:
  - rule: charge
