# What lives in the Thornwood, from vermin to the thing at its heart.
game: dnd
title: Thornwood Monsters

characters:
  # A monster charges only with `charges: true`.
  - name: Bramble Tusker
    art: 🐗
    role: monster
    class: Beast
    level: 2
    hit_points: 6
    armour_class: 1
    move: 5
    attack: [yellow, red]
    charges: true
    powers:
      - name: Bristles
        text: >-
          Whoever pushes it loses 1 Hit Point.

  - name: Barrow Bull
    art: 🐂
    role: monster
    class: Undead
    level: 3
    hit_points: 9
    armour_class: 2
    move: 4
    attack: [orange, red]
    charges: true
    powers:
      - name: Trample
        text: >-
          A hero that it pushes drops an item.

  - name: Cellar Rat
    art: 🐀
    role: monster
    class: Vermin
    level: 1
    hit_points: 1
    armour_class: 0
    move: 6
    attack: [yellow, yellow]
    powers:
      - name: Swarm
        text: >-
          Add 1 sword for each other rat next to the target.
    flavor: >-
      There is never just the one.

  - name: Toll Goblin
    art: 👺
    role: monster
    class: Raider
    level: 1
    hit_points: 3
    armour_class: 1
    move: 5
    attack: [yellow, orange, special]
    powers:
      - name: Pay Up
        text: >-
          On a {star}, it takes an item from the target. Defeat it to get the item back.

  - name: Gloom Weaver
    art: 🕷️
    role: monster
    class: Vermin
    level: 2
    hit_points: 4
    armour_class: 1
    move: 5
    attack: [orange, orange, special]
    powers:
      - name: Web
        text: >-
          On a {star}, the target cannot move or charge on its next turn.

  - name: Bog Walker
    art: 🧟
    role: monster
    class: Undead
    level: 2
    hit_points: 6
    armour_class: 1
    move: 3
    attack: [red, red]
    powers:
      - name: Rises Again
        text: >-
          The first time it is defeated, roll the Special die. On a {star}, it stays with 1 Hit Point.

  - name: Old Greenfang
    art: 🐉
    role: monster
    class: Dragon
    level: 3
    hit_points: 14
    armour_class: 3
    move: 4
    attack: [red, orange, blue]
    powers:
      - name: Briar Breath
        text: >-
          Instead of moving, it attacks every hero in a straight line of 3 spaces.
    flavor: >-
      The forest grew up around its nap.
