game: heroscape
title: Storm over Gullhaven
entries:
- entry: characters/the-lamplighter
  fields: {name: The Lamplighter, id: null, copies: 1, pieces: [army-card, standee], art: 🧚🏽‍♀️,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 4, defense: 3, size: small, height: 3, powers: [{name: Guiding Beam, text: 'After
          she moves, choose a figure in her clear sight. Until the round ends, your figures
          roll 1 more attack die against it.'}, {name: Updraft, text: 'She may cross water,
          figures and objects as if they were level ground.'}], points: 110, hit_zone: null,
    target_point: null, move: 6, range: 5, attack: 3, identity: Odile Marchetti, general: Maren,
    species: Sprite, class: Warden, personality: Watchful, rarity: unique, unit: null, figures: null,
    super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/quayside-pincers
  fields: {name: Quayside Pincers, id: null, copies: 1, pieces: [army-card, standee], art: 🦀,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: Mooring
      fees are collected in person., show_derived: true, life: 1, defense: 4, size: small, height: 2,
    powers: [{name: Sidle, text: 'After a Pincer defends and takes no wound, it may move 1 space.'},
      {name: Barnacled, text: A Pincer adjacent to an object rolls 1 more defense die.}], points: 60,
    hit_zone: null, target_point: null, move: 4, range: 1, attack: 2, identity: null, general: Maren,
    species: Crab, class: Guard, personality: Stubborn, rarity: common, unit: null, figures: 3,
    super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/old-undertow
  fields: {name: Old Undertow, id: null, copies: 1, pieces: [army-card, standee], art: 🦑, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 9, defense: 3, size: huge, height: 11, powers: [{name: Super Strength, text: null},
      {name: Drag Under, text: 'Instead of attacking, move a small or medium figure within 2
          spaces to an empty water space beside Old Undertow. That figure takes 1 wound.'}],
    points: 260, hit_zone: null, target_point: [0.5, 0.48], move: 4, range: 2, attack: 5, identity: null,
    general: Oskavar, species: Kraken, class: Wrecker, personality: Sullen, rarity: event, unit: null,
    figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: objects/powder-keg
  fields: {name: Powder Keg, id: null, copies: 1, pieces: [army-card, footprint], art: 🛢️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 1, defense: 2, size: small, height: 2, powers: [{name: Short Fuse, text: 'When it
          is destroyed, each adjacent figure takes 1 wound.'}], points: 10, hit_zone: null,
    target_point: null, hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'1': 2},
    mean_skulls: 1.0}
- entry: objects/herring-boat
  fields: {name: Herring Boat, id: null, copies: 1, pieces: [army-card, footprint], art: ⛵,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 5, defense: 3, size: large, height: 6, powers: [], points: 25, hit_zone: null, target_point: null,
    hexes: 3}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'5': 4,
      '4': 4, '3': 4, '2': 4, '1': 4}, mean_skulls: 2.0}
- entry: objects/customs-house
  fields: {name: Customs House, id: null, copies: 1, pieces: [army-card, footprint], art: 🏛️,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 12, defense: 5, size: null, height: null, powers: [{name: Strongroom, text: The player
          who destroys it removes 2 wounds from one of their heroes.}], points: null, hit_zone: null,
    target_point: null, hexes: 7}
  derived: {throw_range: null, throw_dice: null, throw_range_anyone: null, dice_by_life: null,
    mean_skulls: null}
files:
  cards.pdf:
    pieces: 6
    words: >-
      storm over gullhaven the lamplighter guiding beam after she moves choose a figure in her
      clear sight until round ends your figures roll 1 more attack die against it updraft may
      cross water and objects as if they were level ground sprite warden watchful quayside pincers
      mooring fees are collected person sidle pincer defends takes no wound move space barnacled
      adjacent to an object rolls defense crab guard stubborn old undertow super strength drag
      under instead of attacking small or medium within 2 spaces empty beside that kraken wrecker
      sullen powder keg short fuse when is destroyed each herring boat customs house strongroom
      player who destroys removes wounds from one their heroes
  footprints.pdf:
    pieces: 3
    words: >-
      storm over gullhaven powder keg herring boat customs house
  standees.pdf:
    pieces: 6
    words: >-
      storm over gullhaven the lamplighter quayside pincers old undertow
