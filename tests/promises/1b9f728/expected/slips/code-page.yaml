game: custom
title: Code page
entries:
- entry: charms/eaayiay-noðaea
  fields: {name: Ëåäÿíàÿ ñòðåëà, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: 1,
    text: Íàíîñèò óðîí.}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      code page ëåäÿíàÿ ñòðåëà íàíîñèò óðîí
