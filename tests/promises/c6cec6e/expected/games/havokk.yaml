game: havokk
title: Salt Road
entries:
- entry: items/luck-bead
  fields: {name: Luck Bead, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: null, table: null, weight: 0-1%, slot: shield, both_hands: false,
    text: Reroll one check., powers: []}
  derived: {size: null, load: {tiny: 1.0, small: 1.0, medium: 1.0, large: 1.0, colossal: 1.0},
    too_heavy_for: [], body_weight: null}
- entry: items/salt-block
  fields: {name: Salt Block, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: 30.5 kg, slot: null, both_hands: false,
    text: null, powers: []}
  derived: {size: small, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 152.5},
      {move: 75.0, at_least: 61.0}, {move: 50.0, at_least: 30.5}]}
- entry: items/long-pole
  fields: {name: Long Pole, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: 2.5, table: null, weight: 9 lb, slot: saddle, both_hands: false,
    text: null, powers: [{name: Vault, text: Cross a gap of two units.}]}
  derived: {size: medium, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 45.0},
      {move: 75.0, at_least: 18.0}, {move: 50.0, at_least: 9.0}]}
- entry: items/water-keg
  fields: {name: Water Keg, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: Steep Track, weight: null, slot: null, both_hands: true,
    text: null, powers: []}
  derived: {size: medium, load: {tiny: 100.0, small: 100.0, medium: 80.0, large: 50.0, colossal: 25.0},
    too_heavy_for: [], body_weight: null}
- entry: items/torch
  fields: {name: Torch, id: null, copies: 1, art: 🔥, focus: null, fit: null, flavor: null, size: tiny,
    longest_side: null, table: null, weight: null, slot: null, both_hands: false, text: null,
    powers: []}
  derived: {size: tiny, load: {tiny: 25.0, small: 25.0, medium: 5.0, large: 0.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
- entry: characters/ansa-drover
  fields: {name: Ansa Drover, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: null, hp: 23, move: 6, weight: 75 kg, role: Guide,
    flies: false, free_swimmer: false, equipped: [{item: Luck Bead, count: 1}, {item: Long Pole,
        count: 1}, {item: Ferry Knife, count: 1}], carries: [{item: Salt Block, count: 1}, {
        item: Torch, count: 3}], text: She knows every well., powers: [{name: Weather Eye, text: Storms
          never surprise her.}]}
  derived: {size: medium, reach: 2, load: 62.109775, move: 3, swim: 3, fall_damage: {3-5: 8,
      6-9: 12}, holds: [{item: Luck Bead, count: 1, equipped: true, load: 1.0}, {item: Long
          Pole, count: 1, equipped: true, load: 5.443108}, {item: Ferry Knife, count: 1, equipped: true,
        load: 0.0}, {item: Salt Block, count: 1, equipped: false, load: 40.666667}, {item: Torch,
        count: 3, equipped: false, load: 15.0}], move_by_load: [{up_to: 20.0, move: 6}, {up_to: 50.0,
        move: 5}, {up_to: 100.0, move: 3}]}
- entry: characters/pack-drake
  fields: {name: Pack Drake, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: 5.0, table: steep-track, hp: 41, move: 5, weight: null, role: null,
    flies: true, free_swimmer: true, equipped: [], carries: [{item: Water Keg, count: 1}], text: null,
    powers: []}
  derived: {size: large, reach: 3, load: 50.0, move: 3, swim: 3, fall_damage: {3-5: 14, 6-9: 21},
    holds: [{item: Water Keg, count: 1, equipped: false, load: 50.0}], move_by_load: [{up_to: 10.0,
        move: 5}, {up_to: 40.0, move: 4}, {up_to: 75.0, move: 3}, {up_to: 120.0, move: 2}]}
- entry: encumbrance/steep-track
  fields: {name: Steep Track, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rows: {tiny: null, small: null, medium: [0-10%, 10-30%, 60-80%, 100%, 100%], large: null,
      colossal: null}, bands: [{up_to: 10%, move: 100%}, {up_to: 40%, move: 75%}, {up_to: 75%,
        move: 50%}, {up_to: 120%, move: 25%}], text: For the pass in winter.}
  derived: {rows: {tiny: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], small: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], medium: [[0.0, 10.0], [10.0, 30.0], [60.0, 80.0], [100.0, 100.0], [100.0,
          100.0]], large: [[0.0, 0.0], [0.0, 10.0], [25.0, 50.0], [50.0, 75.0], [100.0, 100.0]],
      colossal: [[0.0, 0.0], [0.0, 0.0], [0.0, 25.0], [25.0, 75.0], [75.0, 100.0]]}, bands: [
      {up_to: 10.0, move: 100.0}, {up_to: 40.0, move: 75.0}, {up_to: 75.0, move: 50.0}, {up_to: 120.0,
        move: 25.0}]}
- entry: reminders/movement
  fields: {name: Movement, id: movement, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: movement, text: null}
  derived: {}
- entry: reminders/falling
  fields: {name: Climbing and Falling, id: falling, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: falling, text: null}
  derived: {}
- entry: reminders/size
  fields: {name: Size and Reach, id: size, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: size, text: null}
  derived: {}
- entry: reminders/line-of-sight
  fields: {name: Line of Sight, id: line-of-sight, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: line-of-sight, text: null}
  derived: {}
- entry: reminders/encumbrance
  fields: {name: Encumbrance, id: encumbrance, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: encumbrance, text: null}
  derived: {}
- entry: reminders/thirst
  fields: {name: Thirst, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: Drink at every well.}
  derived: {}
files:
  cards.pdf:
    pieces: 14
    words: >-
      salt road luck bead reroll one check block long pole vault cross a gap of two units water
      keg torch ansa drover she knows every well weather eye storms never surprise her pack
      drake steep track for the pass in winter movement climbing and falling size reach line
      sight encumbrance thirst drink at
  tables.pdf:
    pieces: 2
    words: >-
      salt road steep track for the pass in winter encumbrance
