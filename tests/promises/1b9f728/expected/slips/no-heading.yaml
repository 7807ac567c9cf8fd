game: custom
title: No heading
entries:
- entry: charms/gust
  fields: {name: Gust, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: 1,
    text: Push a foe}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      no heading gust push a foe
