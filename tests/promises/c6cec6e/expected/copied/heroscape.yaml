game: heroscape
title: Heroscape
entries:
- entry: characters/old-scree
  fields: {name: Old Scree, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 7, defense: 3, size: huge, height: 11, powers: [{name: Super Strength, text: null},
      {name: Rockfall, text: 'Whenever he destroys an object, roll {die} for each neighbour.'},
      {name: Mossy, text: He is *never* in a hurry.}], move: 5, range: 1, attack: 4, points: 135,
    general: Ilsabet, species: Troll, class: Quarryman, personality: Patient, rarity: unique,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: null}
- entry: objects/ore-cart
  fields: {name: Ore Cart, id: null, copies: 1, art: null, focus: null, fit: null, flavor: One
      wheel squeaks., life: 4, defense: 2, size: large, height: 3, powers: [{name: Rattle, text: Nobody
          beside it can hide.}], hexes: 2}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 3, '2': 2, '1': 1}, mean_skulls: 2.0}
files:
  cards.pdf:
    pieces: 2
    words: >-
      heroscape old scree super strength rockfall whenever he destroys an object roll for each
      neighbour mossy is never in a hurry troll quarryman patient ore cart one wheel squeaks
      rattle nobody beside it can hide
