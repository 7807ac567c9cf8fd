game: havokk
title: Havokk
entries:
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
files:
  cards.pdf:
    pieces: 2
    words: >-
      havokk ansa drover she knows every well weather eye storms never surprise her steep track
      for the pass in winter
  tables.pdf:
    pieces: 1
    words: >-
      havokk steep track for the pass in winter
