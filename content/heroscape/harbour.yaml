# Army cards, and footprints to lay on the map. Print markers.yaml for the wounds.
game: heroscape
title: Storm over Gullhaven

generals:
  Maren: blue
  Oskavar: red

defaults:
  characters:
    pieces: [army-card, standee]
  objects:
    pieces: [army-card, footprint]

characters:
  - name: The Lamplighter
    identity: Odile Marchetti
    art: 🧚🏽‍♀️
    general: Maren
    species: Sprite
    class: Warden
    personality: Watchful
    rarity: unique
    size: small
    height: 3
    life: 4
    move: 6
    range: 5
    attack: 3
    defense: 3
    points: 110
    powers:
      - Guiding Beam: >-
          After she moves, choose a figure in her clear sight. Until the round ends, your figures
          roll 1 more attack die against it.
      - Updraft: She may cross water, figures and objects as if they were level ground.

  - name: Quayside Pincers
    art: 🦀
    general: Maren
    species: Crab
    class: Guard
    personality: Stubborn
    rarity: common
    figures: 3
    size: small
    height: 2
    life: 1
    move: 4
    range: 1
    attack: 2
    defense: 4
    points: 60
    powers:
      - Sidle: After a Pincer defends and takes no wound, it may move 1 space.
      - Barnacled: A Pincer adjacent to an object rolls 1 more defense die.
    flavor: Mooring fees are collected in person.

  - name: Old Undertow
    art: 🦑
    # Where it sees from, across and down its picture.
    target_point: 50% 48%
    general: Oskavar
    species: Kraken
    class: Wrecker
    personality: Sullen
    rarity: event
    size: huge
    height: 11
    life: 9
    move: 4
    range: 2
    attack: 5
    defense: 3
    points: 200
    powers:
      - Super Strength
      - Drag Under: >-
          Instead of attacking, move a small or medium figure within 2 spaces to an empty water
          space beside Old Undertow. That figure takes 1 wound.

objects:
  - name: Powder Keg
    art: 🛢️
    size: small
    height: 2
    life: 1
    defense: 2
    points: 10
    powers:
      - Short Fuse: When it is destroyed, each adjacent figure takes 1 wound.

  - name: Herring Boat
    art: ⛵
    size: large
    height: 6
    hexes: 3
    life: 5
    defense: 3
    points: 25

  - name: Customs House
    art: 🏛️
    hexes: 7
    life: 12
    defense: 5
    powers:
      - Strongroom: The player who destroys it removes 2 wounds from one of their heroes.
