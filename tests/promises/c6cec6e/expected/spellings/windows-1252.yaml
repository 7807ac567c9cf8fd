game: custom
title: Windows 1252
entries:
- entry: reminders/facade
  fields: {name: Façade, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: It’s 5 € – no less.}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      windows 1252 façade it s 5 no less
