game: heroclix
title: Markers
entries:
- entry: action_markers/action
  fields: {name: Action, id: null, copies: 20, pieces: [], art: ⏳, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: captor_markers/captor
  fields: {name: Captor, id: null, copies: 5, pieces: [], art: ⛓️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: protector_markers/protector
  fields: {name: Protector, id: null, copies: 5, pieces: [], art: 🛡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
files:
  tokens.pdf:
    pieces: 30
    words: >-
      markers action captor protector
