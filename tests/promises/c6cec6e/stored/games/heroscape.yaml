game: heroscape
title: Slate Valley
rules: classic
back: art/photo.jpg
use: [cardgen:heroscape/objects]
generals:
  Ilsabet: purple

characters:
  - name: Old Scree
    general: Ilsabet
    species: Troll
    class: Quarryman
    personality: Patient
    rarity: unique
    unit: hero
    size: huge
    height: 11
    life: 7
    move: 5
    range: 1
    attack: 4
    defense: 3
    points: 135
    powers:
      - Super Strength
      - Rockfall: Whenever he destroys an object, roll {die} for each neighbour.
      - {name: Mossy, text: He is *never* in a hurry.}
  - {name: Goat Herders, army: Torvane, race: Human, rarity: common, figs: 3, HP: 1, MVE: 6, RGE: 4,
     ATK: 2, DEF: 1, Pts: 55, Sz: medium, Ht: 5, super strength: true, copies: 2, art: 🐐}

objects:
  - name: Ore Cart
    size: large
    height: 3
    life: 4
    defense: 2
    hexes: 2
    powers:
      - Rattle: Nobody beside it can hide.
    flavor: One wheel squeaks.
  - {name: Mine Door, life: 12, defense: 5}
  - from: Taxi

reminders:
  - rule: throwing
  - rule: destructible-objects
  - {name: Ledges, text: A ledge holds one figure.}
