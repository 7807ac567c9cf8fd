game: heroscape
title: Wound Markers
entries:
- entry: markers/wound
  fields: {name: Wound, id: null, copies: 16, pieces: [], art: 🩸, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, life_lost: 1}
  derived: {}
- entry: markers/deep-wound
  fields: {name: Deep Wound, id: null, copies: 4, pieces: [], art: 💔, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life_lost: 3}
  derived: {}
files:
  tokens.pdf:
    pieces: 20
    words: >-
      wound markers deep
