game: custom
title: Odd svg
entries:
- entry: charms/beacon
  fields: {name: Beacon, id: null, copies: 1, pieces: [], art: beacon.svg, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: null,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      odd svg beacon
