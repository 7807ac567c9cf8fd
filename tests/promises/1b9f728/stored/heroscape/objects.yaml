# Scenery to hide behind, smash and throw, with the two cards that explain how.
game: heroscape
title: Tollgate Scenery
# The version of the throw: casual (the default), classic or draft.
rules: casual

objects:
  # The size sets the throw's range and dice.
  - name: Supply Crate
    art: 📦
    size: small
    height: 2
    life: 2
    defense: 2
    powers:
      - name: Rations
        text: >-
          Whoever destroys it removes 1 wound from their figure.

  - name: Mailbox
    art: 📫
    size: small
    height: 3
    life: 2
    defense: 3
    flavor: Express delivery.

  - name: Fuel Drum
    art: 🛢️
    size: small
    height: 3
    life: 1
    defense: 2
    powers:
      - name: Volatile
        text: >-
          When it is destroyed, roll 1 die for each adjacent figure. A {skull} is a wound.

  - name: Motorcycle
    art: 🏍️
    size: medium
    height: 3
    life: 3
    defense: 3
    hexes: 2
    flavor: It has never gone this fast before.

  - name: Upright Piano
    art: 🎹
    size: medium
    height: 4
    life: 3
    defense: 2
    powers:
      - name: Last Chord
        text: >-
          A figure that it wounds moves 1 space less on its next turn.

  - name: Boulder
    art: 🪨
    size: medium
    height: 4
    life: 4
    defense: 5
    powers:
      - name: Solid
        text: >-
          It ignores ranged normal attacks.

  - name: Taxi
    art: 🚕
    size: large
    height: 4
    life: 4
    defense: 4
    hexes: 2
    powers:
      - name: Cover
        text: >-
          Adjacent figures roll 1 more defense die against ranged attacks.

  - name: Stone Idol
    art: 🗿
    size: large
    height: 8
    life: 5
    defense: 5
    powers:
      - name: Awe
        text: >-
          Adjacent heroes roll 1 more attack die.

  - name: Pine Tree
    art: 🌲
    size: large
    height: 10
    life: 4
    defense: 3
    powers:
      - name: Kindling
        text: >-
          Special attacks against it roll 1 more die.

  - name: City Bus
    art: 🚌
    size: huge
    height: 7
    life: 6
    defense: 4
    hexes: 4
    powers:
      - name: Cover
        text: >-
          Adjacent figures roll 1 more defense die against ranged attacks.

  - name: Steam Engine
    art: 🚂
    size: huge
    height: 8
    life: 8
    defense: 5
    hexes: 5
    flavor: Now arriving, from above.

  # With no size, it cannot be thrown.
  - name: Fortress Door
    art: 🚪
    life: 10
    defense: 3
    powers:
      - name: Barred
        text: >-
          No figure moves through it. The player who holds the fortress may open or shut it at
          the start of their turn.

reminders:
  - rule: destructible-objects
  - rule: throwing
