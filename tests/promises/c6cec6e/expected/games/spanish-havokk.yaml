game: havokk
title: Spanish havokk
entries:
- entry: items/punal
  fields: {name: Puñal, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: null, table: null, weight: 1.5 kg, slot: arma, both_hands: false,
    text: null, powers: []}
  derived: {size: null, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 7.5},
      {move: 75.0, at_least: 3.0}, {move: 50.0, at_least: 1.5}]}
- entry: characters/begona
  fields: {name: Begoña, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, hp: 11, move: 5, weight: 40 kg, role: null,
    flies: false, free_swimmer: false, equipped: [{item: Puñal, count: 1}], carries: [], text: null,
    powers: []}
  derived: {size: small, reach: 1, load: 3.75, move: 5, swim: 3, fall_damage: {3-5: 4, 6-9: 6},
    holds: [{item: Puñal, count: 1, equipped: true, load: 3.75}], move_by_load: [{up_to: 20.0,
        move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
files:
  cards.pdf:
    pieces: 2
    words: >-
      spanish havokk puñal begoña
