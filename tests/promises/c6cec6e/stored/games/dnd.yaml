game: dnd
title: Eel Marsh
back: art/cutout.png
look:
  colour: teal
  accent: "#f0a030"
  fonts: Fira Sans Condensed
  size: tarot
use: [cardgen:dnd/items]
dice:
  charge: [blank, 1, 2, 2, 3, 4]
  yellow: [0, 0, 1, 1]
  orange: [1, 1, 2]
  red: [0, 2, 2, 3]
  purple: [2, 3, 3]
  skull: [0, 0, 1, 3]
  special: [star, star, blank, blank, blank]

items:
  - {name: Otter Belt, type: artifact, charge_rerolls: 1, text: Slip free once in each charge.}
  - {name: Reed Stilts, type: armor, head start: 2, outdoors only: true, flavor: Mind the mud.}
  - {name: Eel Spear, kind: weapon, attack: [yellow, orange, red, purple, special, skull]}
  - from: Ember Dart

characters:
  - name: Wenna Sedge
    class: fighter
    level: 2
    hit_points: 9
    armor class: 3
    move: 4
    spell_points: 1
    attack: [orange, blue]
    items: [Otter Belt, reed-stilts, Hunting Horn]
    powers:
      - Wader: Shallow water never slows her.
    text: She starts beside the punt.
  - {name: Mire Boar, role: monster, class: Beast, HP: 6, AC: 1, charges: true, art: 🐗}
  - {name: Leech, role: monster, hp: 2, dice: [yellow], copies: 3}

reminders:
  - rule: charge
  - rule: charge-odds
  - {name: Fog, body: Nobody sees past four spaces.}
