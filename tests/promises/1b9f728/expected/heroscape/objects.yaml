game: heroscape
title: Tollgate Scenery
entries:
- entry: objects/supply-crate
  fields: {name: Supply Crate, id: null, copies: 1, pieces: [], art: 📦, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 2,
    defense: 2, size: small, height: 2, powers: [{name: Rations, text: Whoever destroys it removes
          1 wound from their figure.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'2': 2,
      '1': 2}, mean_skulls: 1.0}
- entry: objects/mailbox
  fields: {name: Mailbox, id: null, copies: 1, pieces: [], art: 📫, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Express delivery., show_derived: true,
    life: 2, defense: 3, size: small, height: 3, powers: [], points: null, hit_zone: null, target_point: null,
    hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'2': 2,
      '1': 2}, mean_skulls: 1.0}
- entry: objects/fuel-drum
  fields: {name: Fuel Drum, id: null, copies: 1, pieces: [], art: 🛢️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 2, size: small, height: 3, powers: [{name: Volatile, text: 'When it is destroyed,
          roll 1 die for each adjacent figure. A {skull} is a wound.'}], points: null, hit_zone: null,
    target_point: null, hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'1': 2},
    mean_skulls: 1.0}
- entry: objects/motorcycle
  fields: {name: Motorcycle, id: null, copies: 1, pieces: [], art: 🏍️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It has never gone this fast before.,
    show_derived: true, life: 3, defense: 3, size: medium, height: 3, powers: [], points: null,
    hit_zone: null, target_point: null, hexes: 2}
  derived: {throw_range: 4, throw_dice: 3, throw_range_anyone: null, dice_by_life: {'3': 3,
      '2': 3, '1': 3}, mean_skulls: 1.5}
- entry: objects/upright-piano
  fields: {name: Upright Piano, id: null, copies: 1, pieces: [], art: 🎹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 3,
    defense: 2, size: medium, height: 4, powers: [{name: Last Chord, text: A figure that it
          wounds moves 1 space less on its next turn.}], points: null, hit_zone: null, target_point: null,
    hexes: 1}
  derived: {throw_range: 4, throw_dice: 3, throw_range_anyone: null, dice_by_life: {'3': 3,
      '2': 3, '1': 3}, mean_skulls: 1.5}
- entry: objects/boulder
  fields: {name: Boulder, id: null, copies: 1, pieces: [], art: 🪨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 5, size: medium, height: 4, powers: [{name: Solid, text: It ignores ranged normal
          attacks.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 4, throw_dice: 3, throw_range_anyone: null, dice_by_life: {'4': 3,
      '3': 3, '2': 3, '1': 3}, mean_skulls: 1.5}
- entry: objects/taxi
  fields: {name: Taxi, id: null, copies: 1, pieces: [], art: 🚕, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, life: 4, defense: 4,
    size: large, height: 4, powers: [{name: Cover, text: Adjacent figures roll 1 more defense
          die against ranged attacks.}], points: null, hit_zone: null, target_point: null, hexes: 2}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 4, '2': 4, '1': 4}, mean_skulls: 2.0}
- entry: objects/stone-idol
  fields: {name: Stone Idol, id: null, copies: 1, pieces: [], art: 🗿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 5,
    defense: 5, size: large, height: 8, powers: [{name: Awe, text: Adjacent heroes roll 1 more
          attack die.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'5': 4,
      '4': 4, '3': 4, '2': 4, '1': 4}, mean_skulls: 2.0}
- entry: objects/pine-tree
  fields: {name: Pine Tree, id: null, copies: 1, pieces: [], art: 🌲, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 3, size: large, height: 10, powers: [{name: Kindling, text: Special attacks against
          it roll 1 more die.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'4': 4,
      '3': 4, '2': 4, '1': 4}, mean_skulls: 2.0}
- entry: objects/city-bus
  fields: {name: City Bus, id: null, copies: 1, pieces: [], art: 🚌, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 6,
    defense: 4, size: huge, height: 7, powers: [{name: Cover, text: Adjacent figures roll 1
          more defense die against ranged attacks.}], points: null, hit_zone: null, target_point: null,
    hexes: 4}
  derived: {throw_range: 2, throw_dice: 5, throw_range_anyone: null, dice_by_life: {'6': 5,
      '5': 5, '4': 5, '3': 5, '2': 5, '1': 5}, mean_skulls: 2.5}
- entry: objects/steam-engine
  fields: {name: Steam Engine, id: null, copies: 1, pieces: [], art: 🚂, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: 'Now arriving, from above.', show_derived: true,
    life: 8, defense: 5, size: huge, height: 8, powers: [], points: null, hit_zone: null, target_point: null,
    hexes: 5}
  derived: {throw_range: 2, throw_dice: 5, throw_range_anyone: null, dice_by_life: {'8': 5,
      '7': 5, '6': 5, '5': 5, '4': 5, '3': 5, '2': 5, '1': 5}, mean_skulls: 2.5}
- entry: objects/fortress-door
  fields: {name: Fortress Door, id: null, copies: 1, pieces: [], art: 🚪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 10,
    defense: 3, size: null, height: null, powers: [{name: Barred, text: No figure moves through
          it. The player who holds the fortress may open or shut it at the start of their turn.}],
    points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: null, throw_dice: null, throw_range_anyone: null, dice_by_life: null,
    mean_skulls: null}
- entry: reminders/destructible-objects
  fields: {name: Destructible Objects, id: destructible-objects, copies: 1, pieces: [], art: null,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: destructible-objects, text: null}
  derived: {}
- entry: reminders/throwing
  fields: {name: Throwing, id: throwing, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: throwing,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 14
    words: >-
      tollgate scenery supply crate rations whoever destroys it removes 1 wound from their figure
      mailbox express delivery fuel drum volatile when is destroyed roll die for each adjacent
      a motorcycle has never gone this fast before upright piano last chord that wounds moves
      space less on its next turn boulder solid ignores ranged normal attacks taxi cover figures
      more defense against stone idol awe heroes attack pine tree kindling special city bus
      steam engine now arriving above fortress door barred no through the player who holds may
      open or shut at start of destructible objects throwing
