game: custom
title: Utf 16
entries:
- entry: reminders/zubr
  fields: {name: Żubr, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Saved as UTF-16.}
  derived: {}
files:
  cards.pdf:
    pieces: 1
    words: >-
      utf 16 żubr saved as
