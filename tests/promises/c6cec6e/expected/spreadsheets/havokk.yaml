game: havokk
title: Havokk
entries:
- entry: items/tent
  fields: {name: Tent, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: 12.5%, slot: null, both_hands: false,
    text: Sleeps two., powers: []}
  derived: {size: small, load: {tiny: 12.5, small: 12.5, medium: 12.5, large: 12.5, colossal: 12.5},
    too_heavy_for: [], body_weight: null}
- entry: items/007
  fields: {name: '007', id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: 13%, slot: null, both_hands: false,
    text: A numbered crate., powers: []}
  derived: {size: small, load: {tiny: 13.0, small: 13.0, medium: 13.0, large: 13.0, colossal: 13.0},
    too_heavy_for: [], body_weight: null}
- entry: characters/tamsin
  fields: {name: Tamsin, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: null, hp: 18, move: 5, weight: 62.5 kg, role: null,
    flies: false, free_swimmer: false, equipped: [], carries: [{item: Tent, count: 1}, {item: '007',
        count: 1}], text: null, powers: []}
  derived: {size: medium, reach: 2, load: 25.5, move: 4, swim: 3, fall_damage: {3-5: 6, 6-9: 9},
    holds: [{item: Tent, count: 1, equipped: false, load: 12.5}, {item: '007', count: 1, equipped: false,
        load: 13.0}], move_by_load: [{up_to: 20.0, move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0,
        move: 3}]}
files:
  cards.pdf:
    pieces: 3
    words: >-
      havokk tent sleeps two 007 a numbered crate tamsin
