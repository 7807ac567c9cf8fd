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
      HeroClix | Opens one door. | Kinds used | SIGIL | Symbols | Kinds used HeroClix | Defaults
      | HEROCLIX | KINDS USED
  tokens.pdf:
    pieces: 1
    words: >-
      HECKLER | 3 | SPEED
