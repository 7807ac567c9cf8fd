# Three armies of 400 points each. Play them with the scenery in objects.yaml.
game: heroscape
title: The Siege of Tollgate

# Optional: a general who is not listed here gets a colour from their name.
generals:
  Maren: blue
  Oskavar: red
  Thessaly: green

characters:
  # A power called Super Strength adds the throw to the card.
  - name: Captain Halyard
    art: 🦸🏾‍♀️
    general: Maren
    species: Human
    class: Champion
    personality: Steadfast
    rarity: unique
    unit: hero
    size: medium
    height: 5
    life: 5
    move: 5
    range: 1
    attack: 4
    defense: 4
    points: 150
    powers:
      - Super Strength
      - name: Hold Fast
        text: >-
          Your squad figures adjacent to Captain Halyard roll 1 more defense die.

  - name: Dockhand Nine
    art: 🤖
    general: Maren
    species: Robot
    class: Labourer
    personality: Patient
    rarity: unique
    unit: hero
    size: large
    height: 7
    life: 4
    move: 4
    range: 1
    attack: 3
    defense: 5
    points: 110
    powers:
      - Super Strength
      - name: Spot Weld
        text: >-
          Instead of attacking, remove up to 2 wounds from an adjacent object.

  # A squad's life is that of one figure.
  - name: Tollgate Watch
    art: 💂🏽
    general: Maren
    species: Human
    class: Guards
    personality: Steadfast
    rarity: common
    unit: squad
    figures: 3
    size: medium
    height: 5
    life: 1
    move: 5
    range: 5
    attack: 2
    defense: 2
    points: 60
    powers:
      - name: Barricade Drill
        text: >-
          A guard who is adjacent to an object rolls 1 more defense die.

  - name: Ysolde the Tidecaller
    art: 🧜🏼‍♀️
    general: Maren
    species: Merfolk
    class: Mystic
    personality: Calm
    rarity: unique
    unit: hero
    size: medium
    height: 4
    life: 4
    move: 5
    range: 6
    attack: 2
    defense: 3
    points: 80
    powers:
      - name: Undertow
        text: >-
          When Ysolde wounds a small or medium figure, you may move it 1 space toward her.
      - name: Born to Water
        text: >-
          Water never ends her move.

  - name: Cindermaw
    art: 🐉
    general: Oskavar
    species: Dragon
    class: Tyrant
    personality: Greedy
    rarity: unique
    unit: hero
    size: huge
    height: 10
    life: 8
    move: 5
    range: 1
    attack: 5
    defense: 3
    points: 190
    powers:
      - Super Strength
      - name: Furnace Breath
        text: >-
          Special attack, range 4, attack 3. Objects defend with 1 die less.

  - name: Old Rubblejaw
    art: 👹
    general: Oskavar
    species: Troll
    class: Brawler
    personality: Surly
    rarity: uncommon
    unit: hero
    size: large
    height: 7
    life: 4
    move: 5
    range: 1
    attack: 4
    defense: 2
    points: 100
    powers:
      - Super Strength
      - name: Gravel Diet
        text: >-
          Whenever Old Rubblejaw destroys an object, remove 1 wound from him.

  - name: Ashpit Sappers
    art: 👺💣
    general: Oskavar
    species: Goblins
    class: Sappers
    personality: Giddy
    rarity: common
    unit: squad
    figures: 3
    size: small
    height: 3
    life: 1
    move: 6
    range: 1
    attack: 2
    defense: 2
    points: 45
    powers:
      - name: Short Fuse
        text: >-
          A sapper may roll 3 more attack dice against an object. If the roll shows no {skull},
          destroy that sapper.

  - name: Countess Vesper
    art: 🧛🏻‍♀️
    general: Oskavar
    species: Vampire
    class: Schemer
    personality: Greedy
    rarity: unique
    unit: hero
    size: medium
    height: 5
    life: 3
    move: 6
    range: 1
    attack: 3
    defense: 3
    points: 65
    powers:
      - name: Toast the Fallen
        text: >-
          When she destroys a figure, remove 1 wound from her.
      - name: Mist Step
        text: >-
          She may move through figures and objects.

  - name: Grandmother Oak
    art: 🌳
    general: Thessaly
    species: Treefolk
    class: Warden
    personality: Patient
    rarity: unique
    unit: hero
    size: huge
    height: 11
    life: 7
    move: 3
    range: 2
    attack: 4
    defense: 4
    points: 160
    powers:
      - Super Strength
      - name: Deep Roots
        text: >-
          If she did not move on her last turn, she rolls 1 more defense die.

  - name: Fernshadow Bows
    art: 🧝🏽‍♀️🏹
    general: Thessaly
    species: Elves
    class: Archers
    personality: Wary
    rarity: common
    unit: squad
    figures: 3
    size: medium
    height: 5
    life: 1
    move: 5
    range: 7
    attack: 2
    defense: 1
    points: 70
    powers:
      - name: Thread the Gap
        text: >-
          A figure that these archers attack gains no defense dice from objects.

  - name: Brackenback Pack
    art: 🐺
    general: Thessaly
    species: Wolves
    class: Hunters
    personality: Wild
    rarity: unique
    unit: squad
    figures: 4
    size: small
    height: 3
    life: 1
    move: 7
    range: 1
    attack: 3
    defense: 3
    points: 80
    powers:
      - name: Worry the Flank
        text: >-
          A wolf rolls 1 more attack die if another wolf is adjacent to its target.

  - name: Moss the Hedge Mage
    art: 🧙🏿‍♂️
    general: Thessaly
    species: Human
    class: Wizard
    personality: Curious
    rarity: unique
    unit: hero
    size: medium
    height: 5
    life: 4
    move: 5
    range: 5
    attack: 3
    defense: 2
    points: 90
    powers:
      - name: Bramble Snare
        text: >-
          After moving, choose a figure within 4 spaces and roll 1 combat die. On a {skull}, its
          move is 2 lower on its next turn.
