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
      Huge 11 | LIFE | 7 | MOVE | 5 | RANGE | 1 | ATTACK | 4 | DEFENSE | 3 | Small Medium Large
      Huge | Range 5 4 3 2 | Dice the object’s life left | Heroscape | Troll · Quarryman · Patient
      | Super Strength | Rockfall. Whenever he destroys an object, roll | for each neighbour.
      | Mossy. He is never in a hurry. | SUPER STRENGTH THROW · CLASSIC RULES | Slate Valley
      | OLD SCREE | Ilsabet · Unique hero | 135 | POINTS | Medium 5 | 6 | 2 | Human | GOAT HERDERS
      | Torvane · Common squad of 3 | 55 | THROW RANGE | ATTACK DICE | Hits | It takes | Lands
      on | LIFE LEFT, AND ITS ATTACK DICE | Rattle. Nobody beside it can hide. | One wheel squeaks.
      | all adjacent figures | the attack too, and defends | 2 hexes of one level | ORE CART
      | Destructible object · Large 3 · 2 hexes | 4LIFE | 12 11 10 9 8 7 | 6 5 4 3 2 1 | Cannot
      be thrown | LIFE LEFT · CROSS OFF ONE FOR EACH WOUND | THROWING · CLASSIC RULES | it has
      no size | MINE DOOR | Destructible object · 1 hex | 12 | Cover. Adjacent figures roll
      1 more defense die | against ranged attacks. | TAXI | Destructible object · Large 4 ·
      2 hexes | CLASSIC RULES | Once, just before or after its turn, an | unengaged figure with
      Super Strength | picks an adjacent, unoccupied object. | Place it on any empty space in
      range. | Roll 1 die for each life it has left. This is | neither a normal nor a special
      attack. | The object and each figure beside it, | even the thrower, defend separately.
      | Measure height advantage against the | object. | An object of several hexes lands on
      one | level, with no part beyond the range. | THROWING | Reminder · destructible objects
      | Skull | Shield | Blank | Attack an object as you would a figure. | Any other player
      rolls its defense. | Remove it when its wounds reach its life. | Nothing destroys it outright.
      | To be thrown, it must have a size, be | unoccupied, and be adjacent to the thrower.
      | THE COMBAT DIE | 3 in 6 | 2 in 6 | 1 in 6 | DESTRUCTIBLE OBJECTS | Reminder · attacking
      the scenery | A ledge holds one figure. | LEDGES | Reminder
