# A party of six. Every hero may charge, so each card works out its own odds.
game: dnd
title: Thornwood Heroes

# The items can be named here, and print with their own set.
use:
  - cardgen:dnd/items

# If your Charge die has other faces, list them. Any die can be changed in this way.
# dice:
#   charge: [0, 1, 1, 2, 2, 3]

characters:
  # A fighter’s odds include one more sword, and the girdle’s reroll.
  - name: Maud Ironbough
    art: 👩‍🦰🗡️
    class: fighter
    hit_points: 8
    armour_class: 2
    move: 4
    items:
      - Warden’s Blade
      - Ram’s Girdle
    powers:
      - name: Hold the Line
        text: >-
          You cannot be pushed.

  - name: Osk the Loud
    art: 🧔🪓
    class: barbarian
    hit_points: 9
    armour_class: 1
    move: 5
    items:
      - Splitting Axe
      - Hunting Horn
    powers:
      - name: Thick Skull
        text: >-
          Ignore the first {skull} you roll in each adventure.

  # The ring works only outdoors, so this card has two sets of odds.
  - name: Fenn Mosswick
    art: 🧝🌿
    class: druid
    hit_points: 6
    armour_class: 2
    move: 5
    spell_points: 5
    items:
      - Rowan Staff
      - Acorn Ring
    powers:
      - name: Mend
        text: >-
          1 Spell Point heals 1 Hit Point.

  - name: Pip Quickthorn
    art: 🥷🏹
    class: rogue
    hit_points: 5
    armour_class: 2
    move: 6
    items:
      - Yew Shortbow
      - Hare-Hide Boots
    powers:
      - name: Light Step
        text: >-
          Traps miss you on a {star}.

  - name: Ysolde Ashgrove
    art: 🧙‍♀️🔥
    class: wizard
    hit_points: 5
    armour_class: 1
    move: 5
    spell_points: 7
    items:
      - Ember Dart
      - Moth Lantern
    powers:
      - name: Blink
        text: >-
          Spend 1 Spell Point to swap places with a hero you can see.

  - name: Brother Tam
    art: 👨‍🦲🕯️
    class: cleric
    hit_points: 7
    armour_class: 2
    move: 4
    spell_points: 5
    items:
      - Rowan Staff
      - Bark Buckler
    powers:
      - name: Vigil
        text: >-
          Spend 2 Spell Points to give an adjacent hero 3 Hit Points.
