game: heroscape
title: Tollgate, Draft Throws
entries:
- entry: characters/dockhand-nine
  fields: {name: Dockhand Nine, id: null, copies: 1, pieces: [], art: 🤖, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 5, size: large, height: 7, powers: [{name: Super Strength, text: null}, {name: Spot
          Weld, text: 'Instead of attacking, remove up to 2 wounds from an adjacent object.'}],
    points: 110, hit_zone: null, target_point: null, move: 4, range: 1, attack: 3, identity: null,
    general: Maren, species: Robot, class: Labourer, personality: Patient, rarity: unique, unit: hero,
    figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3}, throw_dice: null}
- entry: characters/ashpit-sappers
  fields: {name: Ashpit Sappers, id: null, copies: 1, pieces: [], art: 👺💣, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 2, size: small, height: 3, powers: [{name: Short Fuse, text: 'A sapper may roll
          3 more attack dice against an object. If the roll shows no {skull}, destroy that sapper.'}],
    points: 45, hit_zone: null, target_point: null, move: 6, range: 1, attack: 2, identity: null,
    general: Oskavar, species: Goblins, class: Sappers, personality: Giddy, rarity: common,
    unit: squad, figures: 3, super_strength: false}
  derived: {super_strength: false, throw_ranges: {small: 3}, throw_dice: null}
- entry: objects/supply-crate
  fields: {name: Supply Crate, id: null, copies: 1, pieces: [], art: 📦, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 2,
    defense: 2, size: small, height: 2, powers: [{name: Rations, text: Whoever destroys it removes
          1 wound from their figure.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: 3, dice_by_life: {'2': 2, '1': 1},
    mean_skulls: 1.0}
- entry: objects/motorcycle
  fields: {name: Motorcycle, id: null, copies: 1, pieces: [], art: 🏍️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It has never gone this fast before.,
    show_derived: true, life: 3, defense: 3, size: medium, height: 3, powers: [], points: null,
    hit_zone: null, target_point: null, hexes: 2}
  derived: {throw_range: 4, throw_dice: 3, throw_range_anyone: null, dice_by_life: {'3': 3,
      '2': 2, '1': 1}, mean_skulls: 1.5}
- entry: objects/stone-idol
  fields: {name: Stone Idol, id: null, copies: 1, pieces: [], art: 🗿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 5,
    defense: 5, size: large, height: 8, powers: [{name: Awe, text: Adjacent heroes roll 1 more
          attack die.}], points: null, hit_zone: null, target_point: null, hexes: 1}
  derived: {throw_range: 3, throw_dice: 5, throw_range_anyone: null, dice_by_life: {'5': 5,
      '4': 4, '3': 3, '2': 2, '1': 1}, mean_skulls: 2.5}
- entry: objects/city-bus
  fields: {name: City Bus, id: null, copies: 1, pieces: [], art: 🚌, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 6,
    defense: 4, size: huge, height: 7, powers: [{name: Cover, text: Adjacent figures roll 1
          more defense die against ranged attacks.}], points: null, hit_zone: null, target_point: null,
    hexes: 4}
  derived: {throw_range: null, throw_dice: null, throw_range_anyone: null, dice_by_life: null,
    mean_skulls: null}
- entry: reminders/throwing
  fields: {name: Throwing, id: throwing, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: throwing,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 7
    words: >-
      tollgate draft throws dockhand nine super strength spot weld instead of attacking remove
      up to 2 wounds from an adjacent object robot labourer patient ashpit sappers short fuse
      a sapper may roll 3 more attack dice against if the shows no destroy that goblins giddy
      supply crate rations whoever destroys it removes 1 wound their figure motorcycle has never
      gone this fast before stone idol awe heroes die city bus cover figures defense ranged
      attacks throwing
