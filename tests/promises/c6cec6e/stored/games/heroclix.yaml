# yaml-language-server: $schema=cardgen.schema.json
format: 1
game: HeroClix
title: Lantern Quay
back: 🏮
use:
  - cardgen:heroclix/innocents
  - cardgen:heroclix/characters
x-slow: &slow {evasion: 3, art: 🧔🔦}

innocents:
  - <<: *slow
    name: Lamp Keeper
    copies: 2
    x-note: painted
  - {name: No, id: nobody, EV: "4", image: art/photo.jpg, focus: 30% 20%, fit: cover}
  - {name: 007, evade: 9, art: art/cutout.png}
  - from: Doctor
    name: Ship’s Doctor
    evasion: 5
treasures:
  - {name: Brass Bell, weight: Heavy, vp: 35, art: art/gem.svg, fit: contain}
  - {name: Café Till, art: art/photo.webp, focus: top left}
objects:
  - {name: Capstan, weight: heavy, art: ⚓}
  - {name: Oar, type: light, flavour: Too long for a token.}

characters:
  - name: Quay Titan
    real name: Odile Marsh
    points: [145, 75]
    starts: [1, 3]
    size: giant
    movement: dolphin
    range: 7
    targets: 2
    indomitable: yes
    sharpshooter: true
    keywords: [Brute, Dockers]
    team-abilities: Night Watch
    improved_movement: [hindering, rigging]
    improved_targeting: [elevated]
    speed: [10 charge, Charge (10), 9 HSS, 8 flurry, KO]
    attack: [11 super strength, 11 BCF, 10 special, 9, KO]
    defence: 18 invuln, 17 toughness, 17, 16 Regeneración, KO
    damage: [4 leadership, 3, 3 prob, 2, "-"]
    powers:
      - name: Chain Swing
        slot: attack
        grants: [quake, STOP]
        text: Knock back by **3** squares whoever it hits.
      - {name: Barnacles, cost: 15, grants: [stealth], text: Hard to spot at low tide.}
  - name: Gull Rider
    art: 🕊️
    points: 40
    size: tiny
    movement: wing
    passenger: 2
    speed: 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
    attack: [9, 9, 9, 9, 8, 8, 8, 8, 7, 7, 7, 7, 6]
    defense: [17, 17, 17, 17, 16, 16, 16, 16, 15, 15, 15, 15, 14]
    damage: [3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 0]
    flavor: Chips first, questions later.
  - {name: Tugboat, points: 60, vehicle: true, carry: carry, speed: [8, 6], attack: [KO, KO],
     defense: [16, 15], damage: [2, 1]}
  - {from: Night Heron, name: Dawn Heron, keywords: }

scenarios:
  - name: Low Water
    text: Carry **two** bystanders to the slipway.
    innocents: [Lamp Keeper, nobody, Magician]
    teams:
      - name: Smugglers
        figures:
          - Baron Bilge
          - {character: quay-titan, count: 2}
          - {name: Lookout, leadership: true}
      - figures: 3
  - name: Fair Day
    mode: regular
    teams: [{name: Ebb, objects: 2}, {name: Flood, objects: 1}]

reminders:
  - rule: innocents
  - rule: carry
    text: Ask before lifting a friend.
  - rule: inherent-abilities
  - name: Markup
    text: |
      **Bold**, *italic*, ***both***, 2*3*4, \*starred\*, \{braced\}, back\\slash.

      <b>Tags</b> and {{ jinja }} stay, and so does {gem}. Привет, κόσμε.
  - name: Symbols
    text: >-
      {attack} {damage} {defense} {life} {move} {range} {speed} {target} {trait} {action} {height}
      {sight} {boot} {wing} {dolphin} {vehicle} {passenger} {climb} {fall} {reach} {swim} {hex}
      {innocent} {captured} {treasure} {light} {heavy} {load} {throw} {die} {dice} {die1} {die2}
      {die3} {die4} {die5} {die6} {blank} {sword} {swords} {shield} {skull} {fire} {magic} {star}
      {next} {yes} {no} and no more.
