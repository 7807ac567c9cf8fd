game: heroscape
title: Heroscape draft
entries:
- entry: characters/old-scree
  fields: {name: Old Scree, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 7, defense: 3, size: huge, height: 11, powers: [{name: Super Strength, text: null},
      {name: Rockfall, text: 'Whenever he destroys an object, roll {die} for each neighbour.'},
      {name: Mossy, text: He is *never* in a hurry.}], move: 5, range: 1, attack: 4, points: 135,
    general: Ilsabet, species: Troll, class: Quarryman, personality: Patient, rarity: unique,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3}, throw_dice: null}
- entry: objects/ore-cart
  fields: {name: Ore Cart, id: null, copies: 1, art: null, focus: null, fit: null, flavor: One
      wheel squeaks., life: 4, defense: 2, size: small, height: 3, powers: [{name: Rattle, text: Nobody
          beside it can hide.}], hexes: 2}
  derived: {throw_range: 5, throw_dice: 4, throw_range_anyone: 3, dice_by_life: {'4': 4, '3': 3,
      '2': 2, '1': 1}, mean_skulls: 2.0}
- entry: reminders/throwing
  fields: {name: Throwing, id: throwing, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: throwing, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      Huge 11 | LIFE | 7 | MOVE | 5 | RANGE | 1 | ATTACK | 4 | DEFENSE | 3 | Small Medium Large
      | Range 5 4 3 | Dice the object’s life left | Heroscape | Troll · Quarryman · Patient
      | Super Strength | Rockfall. Whenever he destroys an object, roll for each neighbour.
      | Mossy. He is never in a hurry. | SUPER STRENGTH THROW · DRAFT RULES | Heroscape draft
      | OLD SCREE | Ilsabet · Unique hero | 135 | POINTS | 2 | THROW RANGE | ATTACK DICE | Hits
      | It takes | Anyone else throws it | Lands on | LIFE LEFT, AND ITS ATTACK DICE | Rattle.
      Nobody beside it can hide. | One wheel squeaks. | adjacent figures and objects | the attack
      too, and defends | range 3 | 2 hexes of one level | ORE CART | Destructible object · Small
      3 · 2 hexes | 4LIFE | DRAFT RULES | Small Medium Large Huge | Range 5 4 3 – | Anyone 3
      – – – | Once, after its turn, an unengaged figure picks an adjacent, unoccupied object.
      | The top row needs Super Strength. | Place it in range on an empty space, in clear sight
      and on even ground. | Roll 1 die for each life it has left. This is neither a normal nor
      a special attack. | It and each figure and object beside it, even the thrower, defend
      separately. | An object of several hexes lands on one level, with no part beyond the range.
      | THROWING | Reminder · destructible objects | HEROSCAPE | HEROSCAPE DRAFT
