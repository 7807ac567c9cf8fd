# Three performers, the bystanders that they bring on, and their props.
game: heroclix
title: Midnight Carnival
back: 🎪

defaults:
  characters:
    pieces: [card, dial, standee, token]

characters:
  - name: Madame Mainspring
    art: 👩🏽‍🔧⚙️
    points: 50
    range: 5
    keywords: [Carnival, Scientist]
    speed: [7 sidestep, 7 sidestep, 6, 6, 5]
    attack: [10 incapacitate, 10 incapacitate, 9, 9, 8]
    defense: [17 mastermind, 17 mastermind, 16 willpower, 16, 15]
    damage: [2 special, 2 special, 2 support, 1 support, 1]
    powers:
      - name: Wind Them Up
        slot: damage
        text: "POWER: Place a Tin Drummer adjacent, unless two are on the map."

  - name: The Great Perhaps
    art: 🧙🏿‍♂️🎩
    points: 40
    range: 6
    keywords: [Carnival, Mystical]
    speed: [8 phasing, 8 phasing, 7 stealth, 7 stealth]
    attack: [10 smoke cloud, 9 smoke cloud, 9, 8]
    defense: [17 super senses, 17 super senses, 16, 16]
    damage: [2 probability control, 2 probability control, 2 perplex, 1]
    powers:
      - name: Nothing Up My Sleeve
        text: When an attack misses him, place a Paper Dove or a Hat Rabbit adjacent.

  - name: Ringmistress Roar
    art: 🤵🏻‍♀️🎪
    points: 45
    keywords: [Carnival, Animal]
    speed: [8 charge, 8 charge, 7, 7, 6]
    attack: [10, 10, 9 precision strike, 9 precision strike, 8]
    defense: [17 combat reflexes, 16 combat reflexes, 16, 15, 15]
    damage: [3 leadership, 2 leadership, 2 empower, 2 empower, 1]
    powers:
      - name: Top of the Bill
        text: She starts the game with Old Marmalade adjacent.

# A bystander has one click. Its powers print on the back of its token.
bystanders:
  - name: Tin Drummer
    art: 🤖
    copies: 2
    autonomous: true
    speed: 5
    attack: 9 quake
    defense: 15 toughness
    damage: 1 special
    powers:
      - name: Drum Roll
        slot: damage
        text: Adjacent friends get +1 attack on their first attack each turn.

  - name: Paper Dove
    art: 🕊️
    copies: 2
    size: tiny
    movement: wing
    range: 3
    targets: 2
    speed: 10 sidestep
    attack: 8 incapacitate
    defense: 16 super senses
    damage: 0

  - name: Hat Rabbit
    art: 🐇
    size: tiny
    speed: 7 leap/climb
    attack: 7
    defense: 17
    damage: 1
    powers:
      - name: And Another
        text: When it is KO’d, roll a die. On a 5 or 6, place it next to The Great Perhaps.

  - name: Old Marmalade
    art: 🦁
    pieces: [token, card]
    points: 20
    indomitable: true
    keywords: [Animal]
    speed: 8 charge
    attack: 10 blades
    defense: 16 toughness
    damage: 2 battle fury

objects:
  - name: Fairground Mallet
    art: 🔨
    weight: heavy
    points: 5
    text: "**Ring the bell.** Whoever it hits in a close attack is knocked back 3 squares."
