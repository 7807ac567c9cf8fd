game: dnd
title: Own Drawings
entries:
- entry: relics/tin-crown
  fields: {name: Tin Crown, id: null, copies: 1, art: 👑, focus: null, fit: null, flavor: It
      pinches., gold_value: 37, owner: Queen Ada, text: Rule **one** room.}
  derived: {}
- entry: relics/plain-cup
  fields: {name: Plain Cup, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    gold_value: 4, owner: null, text: null}
  derived: {}
- entry: spells/thaw
  fields: {name: Thaw, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    cost: 6, school: Frost}
  derived: {}
- entry: coins/ducat
  fields: {name: Ducat, id: null, copies: 1, art: 🪙, focus: null, fit: null, flavor: null, worth: 25}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      own drawings tin crown it pinches rule one room plain cup thaw
  tokens.pdf:
    pieces: 1
    words: >-
      own drawings ducat
