game: havokk
title: Kinds havokk
entries:
- entry: table/trestle
  fields: {name: Trestle, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Seats six.}
  derived: {}
- entry: loads/firewood
  fields: {name: Firewood, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Burns all night.}
  derived: {}
- entry: items/sack
  fields: {name: Sack, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: null, slot: null, both_hands: false,
    text: null, powers: []}
  derived: {size: small, load: {tiny: 50.0, small: 50.0, medium: 25.0, large: 10.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
- entry: characters/porter
  fields: {name: Porter, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: null, hp: 10, move: 5, weight: null, role: null,
    flies: false, free_swimmer: false, equipped: [], carries: [{item: Sack, count: 1}], text: null,
    powers: []}
  derived: {size: medium, reach: 2, load: 25.0, move: 4, swim: 3, fall_damage: {3-5: 4, 6-9: 5},
    holds: [{item: Sack, count: 1, equipped: false, load: 25.0}], move_by_load: [{up_to: 20.0,
        move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
files:
  cards.pdf:
    pieces: 4
    words: >-
      kinds havokk trestle seats six firewood burns all night sack porter
