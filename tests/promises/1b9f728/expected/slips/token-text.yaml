game: custom
title: Token text
entries:
- entry: traps/snare
  fields: {name: Snare, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It creaks., show_derived: true,
    damage: 1, range: 2, text: Stop a figure.}
  derived: {}
files:
  tokens.pdf:
    pieces: 1
    words: >-
      token text snare
