game: havokk
title: Columns havokk
entries:
- entry: items/bucket
  fields: {name: Bucket, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: null, slot: null, both_hands: false,
    text: null, powers: []}
  derived: {size: small, load: {tiny: 50.0, small: 50.0, medium: 25.0, large: 10.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
files:
  cards.pdf:
    pieces: 1
    words: >-
      columns havokk bucket
