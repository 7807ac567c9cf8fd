# A fight on the cliffs, with all that goes on the table: cards, standees, tokens and markers.
game: havokk
title: Raid on the Eyrie

defaults:
  characters:
    pieces: [card, standee, token]

characters:
  - name: Ketta Highstep
    art: 👩🏽‍🦱🥚
    role: Egg thief
    size: medium
    hp: 18
    powers:
      - Sure Grip: She may reroll one Vigor check in each climb.

  - name: Old Marl
    art: 🧙🏻‍♂️
    role: Wind caller
    size: medium
    hp: 14
    powers:
      - Downdraught: As an action, bring a flyer that he sees 2 units lower.

  - name: Midge
    art: 🧚🏻
    role: Lookout
    size: tiny
    hp: 6
    flies: true
    powers:
      - Underwing: Large and colossal foes cannot attack her while she is next to them.

  - name: Ledge Skitter
    art: 🦎
    role: Scavenger
    size: small
    hp: 7
    move: 6
    pieces: [card, standee]
    powers:
      - Cling: It climbs with no check.

  - name: Scree Troll
    art: 🧌
    role: Gatekeeper
    size: large
    hp: 36
    move: 4
    powers:
      - Shove: A smaller foe that it hits is pushed 2 units, over an edge if there is one.

  - name: Mother Gale
    art: 🦅
    role: Queen of the eyrie
    size: colossal
    hp: 60
    move: 8
    flies: true
    powers:
      - Snatch: She may lift a medium or smaller foe as she passes, and drop it on her next turn.

# Stack markers beside a figure, and add up their numbers.
custom:
  wounds:
    shape: token
    size: 1in
    color: "#8f1d2c"
    fields:
      HP lost: whole number
  heights:
    shape: token
    size: 1in
    color: "#1c5f96"
    fields:
      height: whole number

wounds:
  - {name: Graze, art: 🩹, HP lost: 1, copies: 12}
  - {name: Wound, art: 🩸, HP lost: 5, copies: 8}
  - {name: Deep Wound, art: 💔, HP lost: 10, copies: 6}

# A fall gets worse at 3, 6 and 10 units.
heights:
  - {name: Aloft, id: aloft-1, art: 🪶, height: 1, copies: 6}
  - {name: Aloft, id: aloft-3, art: 🕊️, height: 3, copies: 3}
  - {name: Aloft, id: aloft-6, art: ☁️, height: 6, copies: 2}
  - {name: Aloft, id: aloft-10, art: 🌤️, height: 10, copies: 2}
