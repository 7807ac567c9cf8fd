# One night under a chapel: a hero, what she carries, and what waits for her.
game: dnd
title: The Bellfounder’s Crypt

defaults:
  characters:
    pieces: [card, standee, token]

characters:
  # A list gives a number for each level.
  - name: Sister Orla
    art: 👩‍🦳🔔
    class: cleric
    hit_points: [6, 9, 12]
    spell_points: [4, 6, 8]
    armour_class: 2
    move: 4
    items:
      - Gravedigger’s Maul
      - Dawn Peal

  # `undead` is the number that the Skull die must reach to turn it.
  - name: Belfry Archer
    art: 💀🏹
    role: monster
    class: Skeleton
    level: 2
    hit_points: 5
    armour_class: 1
    move: 4
    undead: 2
    attack: [yellow, orange]
    ranged_attack: [orange, red]
    powers:
      # Each die is a symbol in text.
      - name: High Perch
        text: >-
          If it has not moved, it adds {yellow} to a ranged attack.

items:
  - name: Sexton’s Bow
    art: 🏹
    type: weapon
    level: 1
    ranged: true
    attack: [yellow, orange, orange]
    reroll: 1
    text: >-
      Against the undead, roll {red} in place of {yellow}.

  - name: Gravedigger’s Maul
    art: 🔨
    type: weapon
    level: 2
    ranged: false
    attack: [orange, red]
    power_attack: [red, blue, special]
    flavor: >-
      The head has been loose for years.

  - name: Dawn Peal
    art: ☀️
    type: spell
    level: 3
    spell_cost: 3
    ranged: true
    attack: [orange, blue]
    text: >-
      Attack each undead monster in your room. Add {yellow} if you have not moved.

  - name: Falling Bell
    art: 🔔💥
    type: trap
    level: 1
    attack: [red, red, special]
    text: >-
      It attacks whoever enters its space. If {special} shows a star, they also lose their next turn.
    flavor: >-
      It rings once.
