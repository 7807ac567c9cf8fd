game: custom
title: Near miss
entries:
- entry: charms/glow
  fields: {name: Glow, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: 1,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      near miss glow
