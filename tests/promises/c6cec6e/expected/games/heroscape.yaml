game: heroscape
title: Slate Valley
entries:
- entry: characters/old-scree
  fields: {name: Old Scree, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 7, defense: 3, size: huge, height: 11, powers: [{name: Super Strength, text: null},
      {name: Rockfall, text: 'Whenever he destroys an object, roll {die} for each neighbour.'},
      {name: Mossy, text: He is *never* in a hurry.}], move: 5, range: 1, attack: 4, points: 135,
    general: Ilsabet, species: Troll, class: Quarryman, personality: Patient, rarity: unique,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: null}
- entry: characters/goat-herders
  fields: {name: Goat Herders, id: null, copies: 2, art: 🐐, focus: null, fit: null, flavor: null,
    life: 1, defense: 1, size: medium, height: 5, powers: [], move: 6, range: 4, attack: 2,
    points: 55, general: Torvane, species: Human, class: null, personality: null, rarity: common,
    unit: null, figures: 3, super_strength: true}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: null}
- entry: objects/ore-cart
  fields: {name: Ore Cart, id: null, copies: 1, art: null, focus: null, fit: null, flavor: One
      wheel squeaks., life: 4, defense: 2, size: large, height: 3, powers: [{name: Rattle, text: Nobody
          beside it can hide.}], hexes: 2}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 3, '2': 2, '1': 1}, mean_skulls: 2.0}
- entry: objects/mine-door
  fields: {name: Mine Door, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 12, defense: 5, size: null, height: null, powers: [], hexes: 1}
  derived: {throw_range: null, throw_dice: null, throw_range_anyone: null, dice_by_life: null,
    mean_skulls: null}
- entry: objects/taxi
  fields: {name: Taxi, id: null, copies: 1, art: 🚕, focus: null, fit: null, flavor: null, life: 4,
    defense: 4, size: large, height: 4, powers: [{name: Cover, text: Adjacent figures roll 1
          more defense die against ranged attacks.}], hexes: 2}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 3, '2': 2, '1': 1}, mean_skulls: 2.0}
- entry: reminders/throwing
  fields: {name: Throwing, id: throwing, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: throwing, text: null}
  derived: {}
- entry: reminders/destructible-objects
  fields: {name: Destructible Objects, id: destructible-objects, copies: 1, art: null, focus: null,
    fit: null, flavor: null, rule: destructible-objects, text: null}
  derived: {}
- entry: reminders/ledges
  fields: {name: Ledges, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: A ledge holds one figure.}
  derived: {}
files:
  cards.pdf:
    pieces: 9
    words: >-
      slate valley old scree super strength rockfall whenever he destroys an object roll for
      each neighbour mossy is never in a hurry troll quarryman patient goat herders human ore
      cart one wheel squeaks rattle nobody beside it can hide mine door taxi cover adjacent
      figures 1 more defense die against ranged attacks throwing destructible objects ledges
      ledge holds figure
