game: heroscape
title: Kinds heroscape
entries:
- entry: hex_size/wide-tile
  fields: {name: Wide Tile, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Holds two figures.}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      kinds heroscape wide tile holds two figures
