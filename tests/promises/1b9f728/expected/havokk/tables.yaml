game: havokk
title: House Tables
entries:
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
- entry: encumbrance/tall-tales
  fields: {name: Tall Tales, id: null, copies: 1, pieces: [], art: 🏋️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rows: {
      tiny: null, small: [0-10%, 10-25%, 50-75%, 100%, 100%], medium: [0%, 0-10%, 25-50%, 50-75%,
        100%], large: null, colossal: null}, bands: [{up_to: 50%, move: 100%}, {up_to: 150%,
        move: 50%}], text: null}
  derived: {rows: {tiny: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], small: [[0.0, 10.0], [10.0, 25.0], [50.0, 75.0], [100.0, 100.0], [100.0,
          100.0]], medium: [[0.0, 0.0], [0.0, 10.0], [25.0, 50.0], [50.0, 75.0], [100.0, 100.0]],
      large: [[0.0, 0.0], [0.0, 10.0], [25.0, 50.0], [50.0, 75.0], [100.0, 100.0]], colossal: [
        [0.0, 0.0], [0.0, 0.0], [0.0, 25.0], [25.0, 75.0], [75.0, 100.0]]}, bands: [{up_to: 50.0,
        move: 100.0}, {up_to: 150.0, move: 50.0}]}
files:
  cards.pdf:
    pieces: 2
    words: >-
      house tables hard road tall tales
  tables.pdf:
    pieces: 2
    words: >-
      house tables hard road tall tales
