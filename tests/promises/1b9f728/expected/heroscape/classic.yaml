game: heroscape
title: Tollgate, Classic Throws
entries:
- entry: characters/captain-halyard
  fields: {name: Captain Halyard, id: null, copies: 1, pieces: [], art: 🦸🏾‍♀️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 5, defense: 4, size: medium, height: 5, powers: [{name: Super Strength, text: null},
      {name: Hold Fast, text: Your squad figures adjacent to Captain Halyard roll 1 more defense
          die.}], points: 150, hit_zone: null, target_point: null, move: 5, range: 1, attack: 4,
    identity: null, general: Maren, species: Human, class: Champion, personality: Steadfast,
    rarity: unique, unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: null}
- entry: characters/old-rubblejaw
  fields: {name: Old Rubblejaw, id: null, copies: 1, pieces: [], art: 👹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 2, size: large, height: 7, powers: [{name: Super Strength, text: null}, {name: Gravel
          Diet, text: 'Whenever Old Rubblejaw destroys an object, remove 1 wound from him.'}],
    points: 100, hit_zone: null, target_point: null, move: 5, range: 1, attack: 4, identity: null,
    general: Oskavar, species: Troll, class: Brawler, personality: Surly, rarity: uncommon,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: null}
- entry: objects/mailbox
  fields: {name: Mailbox, id: null, copies: 1, pieces: [], art: 📫, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Express delivery., show_derived: true,
    life: 2, defense: 3, size: small, height: 3, powers: [], points: null, hit_zone: null, target_point: null,
    hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'2': 2,
      '1': 1}, mean_skulls: 1.0}
- entry: objects/boulder
  fields: {name: Boulder, id: null, copies: 1, pieces: [], art: 🪨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 5, size: medium, height: 4, powers: [{name: Solid, text: It ignores ranged normal
          attacks.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 4, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 3, '2': 2, '1': 1}, mean_skulls: 2.0}
- entry: objects/taxi
  fields: {name: Taxi, id: null, copies: 1, pieces: [], art: 🚕, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, life: 4, defense: 4,
    size: large, height: 4, powers: [{name: Cover, text: Adjacent figures roll 1 more defense
          die against ranged attacks.}], points: null, hit_zone: null, target_point: null, hexes: 2}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 3, '2': 2, '1': 1}, mean_skulls: 2.0}
- entry: objects/steam-engine
  fields: {name: Steam Engine, id: null, copies: 1, pieces: [], art: 🚂, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: 'Now arriving, from above.', show_derived: true,
    life: 8, defense: 5, size: huge, height: 8, powers: [], points: null, hit_zone: null, target_point: null,
    hexes: 5}
  derived: {throw_range: 2, throw_dice: 8, throw_range_anyone: null, dice_by_life: {'8': 8,
      '7': 7, '6': 6, '5': 5, '4': 4, '3': 3, '2': 2, '1': 1}, mean_skulls: 4.0}
- entry: reminders/throwing
  fields: {name: Throwing, id: throwing, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: throwing,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 7
    words: >-
      tollgate classic throws captain halyard super strength hold fast your squad figures adjacent
      to roll 1 more defense die human champion steadfast old rubblejaw gravel diet whenever
      destroys an object remove wound from him troll brawler surly mailbox express delivery
      boulder solid it ignores ranged normal attacks taxi cover against steam engine now arriving
      above throwing
