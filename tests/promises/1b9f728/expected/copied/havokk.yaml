game: havokk
title: Havokk
entries:
- entry: characters/maren-tidewell
  fields: {name: Maren Tidewell, id: null, copies: 1, pieces: [], art: 🧝🏽‍♀️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, hp: 20, move: 5, weight: 62 kg, role: Ranger, flies: false,
    free_swimmer: false, equipped: [{item: Yew Longbow, count: 1}, {item: Cragstep Boots, count: 1}],
    carries: [{item: Knotted Rope, count: 1}], text: null, powers: [{name: Lookout, text: Friends
          within 3 units cannot be surprised.}]}
  derived: {size: medium, reach: 2, load: 6.83871, load_range: [6.83871, 6.83871], move: 5,
    swim: 3, fall_damage: {3-5: 7, 6-9: 10}, holds: [{item: Yew Longbow, count: 1, equipped: true,
        load: 0.0}, {item: Cragstep Boots, count: 1, equipped: true, load: 2.0}, {item: Knotted
          Rope, count: 1, equipped: false, load: 4.83871}], move_by_load: [{up_to: 20.0, move: 5},
      {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: encumbrance/hard-road
  fields: {name: Hard Road, id: null, copies: 1, pieces: [], art: 🏔️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rows: {
      tiny: null, small: null, medium: [0-10%, 10-30%, 60-80%, 100%, 100%], large: [0-5%, 5-15%,
        30-60%, 60-90%, 100%], colossal: null}, bands: [{up_to: 10%, move: 100%}, {up_to: 40%,
        move: 75%}, {up_to: 75%, move: 50%}, {up_to: 100%, move: 25%}], text: null}
  derived: {rows: {tiny: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], small: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], medium: [[0.0, 10.0], [10.0, 30.0], [60.0, 80.0], [100.0, 100.0], [100.0,
          100.0]], large: [[0.0, 5.0], [5.0, 15.0], [30.0, 60.0], [60.0, 90.0], [100.0, 100.0]],
      colossal: [[0.0, 0.0], [0.0, 0.0], [0.0, 25.0], [25.0, 75.0], [75.0, 100.0]]}, bands: [
      {up_to: 10.0, move: 100.0}, {up_to: 40.0, move: 75.0}, {up_to: 75.0, move: 50.0}, {up_to: 100.0,
        move: 25.0}]}
files:
  cards.pdf:
    pieces: 2
    words: >-
      havokk maren tidewell lookout friends within 3 units cannot be surprised hard road
  tables.pdf:
    pieces: 1
    words: >-
      havokk hard road
