game: heroclix
title: Kinds used
entries:
- entry: symbols/sigil
  fields: {name: Sigil, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Opens one door.}
  derived: {}
- entry: defaults/sigil
  fields: {name: Sigil, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: null}
  derived: {}
- entry: bystanders/heckler
  fields: {name: Heckler, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    speed: 3}
  derived: {}
files:
  cards.pdf:
    pieces: 2
    words: >-
      kinds used sigil opens one door
  tokens.pdf:
    pieces: 1
    words: >-
      heckler
