# Two forces of six: the Harbour Watch, and the Wreckers with the Harbour Colossus.
game: heroclix
title: Harbour District
# The year of prices for `cardgen balance`. All but Night Heron are fair without it too.
era: 2010
characters:
  # Two point values, each with its starting click. A `special` cell is a white box, and
  # the power with that `slot` says what it does.
  - name: Harbour Colossus
    art: 🗿
    points: [90, 40]
    starts: [1, 4]
    size: giant
    passenger: 2
    keywords: [Brute, Armor]
    speed: [10 charge, 10 charge, 9, 9 charge, 8 flurry, 7 flurry, 7]
    attack: [11 super strength, 11 super strength, 10 super strength, 10 special, 10 special, 9, 9]
    defense: [18 invulnerability, 17 invulnerability, 17 toughness, 17 toughness, 16 toughness, 16, 15]
    damage: [4 leadership, 4 leadership, 3, 3, 3, 2, 2]
    powers:
      - name: Anchor Swing
        slot: attack
        grants: [quake]
        text: Quake. Whoever it hits is knocked back 3 squares, and drops any object that it holds.

  # Players' abbreviations work. A power with no `slot` is a trait.
  - name: Captain Beacon
    art: 🦸🏾‍♀️🔦
    real_name: Imara Voss
    points: 110
    movement: wing
    range: 7
    indomitable: true
    keywords: [Harbour Watch]
    speed: [10 running shot, 10 running shot, 10 running shot, 9 running shot, 9, 8, 8]
    attack: [12 pulse wave, 12 pulse wave, 11 pulse wave, 11, 11, 10, 10]
    defense: [19 ESD, 18 ESD, 18 ESD, 18, 17, 17, 17]
    damage: [4 leadership, 4 leadership, 4, 4, 3, 3, 3]
    powers:
      - name: Guiding Light
        text: Adjacent friends ignore Stealth.

  - name: Night Heron
    art: 🥷🪶
    points: 65
    range: 4
    targets: 2
    keywords: [Harbour Watch, Spy]
    speed: [9 stealth, 8 stealth, 8 stealth, 7, 7]
    attack: [11 incapacitate, 10 incapacitate, 10, 9, 9]
    defense: [17 combat reflexes, 17 combat reflexes, 16, 16, 15]
    damage: [2 outwit, 2 outwit, 2, 2, 1]

  - name: Riptide
    art: 🧜🏽‍♀️
    real_name: Nerea Salt
    points: 60
    movement: dolphin
    range: 5
    keywords: [Harbour Watch]
    speed: [9 force blast, 9 force blast, 8, 8, 7, 7]
    attack: [10 special, 10 special, 10 special, 9, 9, 8]
    defense: [17 barrier, 17 barrier, 16, 16, 15 regeneration, 15 regeneration]
    damage: [3, 3, 2, 2, 2, 2]
    powers:
      - name: Undertow
        slot: attack
        text: After a hit, pull the target 2 squares toward her, or 4 if she is in water.

  - name: Doc Tourniquet
    art: 👩🏻‍⚕️🩹
    points: 35
    keywords: [Harbour Watch]
    speed: [7 sidestep, 7 sidestep, 6, 6, 6]
    attack: [10, 9, 9, 8, 8]
    defense: [17, 17, 16, 16, 15]
    damage: [2 support, 1 support, 1 support, 1 support, 1]

  # A trait with a `cost` is an optional extra.
  - name: Rivet
    art: 🤖🔧
    points: 40
    keywords: [Harbour Watch, Robot]
    speed: [7, 7, 6, 6, 5]
    attack: [10 super strength, 9 super strength, 9, 8, 8]
    defense: [17 toughness, 17 toughness, 16 toughness, 16, 15]
    damage: [3, 3, 2, 2, 2]
    powers:
      - name: Spare Parts
        cost: 10
        grants: [regeneration]
        text: Regeneration.

  # A Vehicle's dial may have empty cells.
  - name: Patrol Launch
    art: 🚤
    points: 35
    vehicle: true
    movement: dolphin
    passenger: 4
    range: 6
    keywords: [Harbour Watch]
    speed: [12, 12, 10, 8, 6]
    attack: [9, 9, 8, "-", "-"]
    defense: [17 toughness, 17 toughness, 16 toughness, 15, 14]
    damage: [3, 2, 2, "-", "-"]

  # What a power `grants` counts in the derived stats: he starts with Leadership.
  - name: Baron Bilge
    art: 🦹🏻‍♂️💰
    real_name: Otto Kray
    points: 95
    range: 6
    keywords: [Wreckers]
    speed: [9 mind control, 8 mind control, 8 mind control, 7, 7, 6, 6]
    attack: [12, 12, 11, 11, 11, 10, 10]
    defense: [18 mastermind, 18 mastermind, 18 mastermind, 18, 17 willpower, 17 willpower, 17]
    damage: [4 special, 4 special, 4 special, 3, 3, 3, 3]
    powers:
      - name: Everyone Has a Price
        slot: damage
        grants: [leadership, perplex]
        text: Leadership and Perplex. Adjacent captors get +1 defense.

  - name: Madame Fog
    art: 🧙🏼‍♀️☁️
    points: 70
    range: 6
    targets: 2
    keywords: [Wreckers, Mystical]
    speed: [8 phasing, 8 phasing, 8 phasing, 7, 7, 7]
    attack: [11 smoke cloud, 11 smoke cloud, 11, 10, 10, 10]
    defense: [18 super senses, 18 super senses, 17 super senses, 17, 17, 16]
    damage: [3 probability control, 3 probability control, 3 probability control, 3 shape change, 3 shape change, 3]

  - name: Old Eightarms
    art: 🐙
    points: [100, 45]
    starts: [1, 6]
    size: colossal
    movement: dolphin
    keywords: [Wreckers, Monster]
    improved_movement: [hindering, characters]
    speed: [9 plasticity, 9 plasticity, 8 plasticity, 8, 8, 8 flurry, 7 flurry, 7 flurry, 6, 6]
    attack: [12 super strength, 11 super strength, 11 super strength, 11, 10, 10 quake, 10 quake, 9, 9, 8]
    defense: [18 toughness, 18 toughness, 17 toughness, 17 toughness, 17 toughness, 17 toughness, 16, 16, 15, 15]
    damage: [5, 4, 4, 4, 3, 3, 3, 3, 2, 2]

  - name: Wharf Rat
    art: 🐀
    points: 20
    size: tiny
    keywords: [Wreckers, Animal]
    speed: [8 stealth, 7 stealth, 7]
    attack: [9 poison, 8 poison, 8]
    defense: [16 super senses, 15, 14]
    damage: [1, 1, 1]
    powers:
      - name: Down the Drain
        text: It always breaks away.

  - name: Deadeye Dunn
    art: 🤠🎯
    points: 60
    range: 9
    sharpshooter: true
    keywords: [Wreckers, Assassin]
    improved_targeting: [hindering]
    speed: [7, 7, 6, 6, 6]
    attack: [11 precision strike, 11 precision strike, 10, 9, 9]
    defense: [16, 16, 15, 15, 14]
    damage: [2 RCE, 2 RCE, 2 RCE, 2, 1]
