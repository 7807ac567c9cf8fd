game: custom
title: Two sheets
entries:
- entry: charms/sprout
  fields: {name: Sprout, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: 1,
    text: Turn a tile over.}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      two sheets sprout turn a tile over
