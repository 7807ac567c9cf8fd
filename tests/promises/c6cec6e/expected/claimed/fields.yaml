game: custom
title: Fields
entries:
- entry: wares/teapot
  fields: {name: Teapot, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    color: Speckled, back: Dented, entry: Ledger nine, zoom: -3, pieces: [lid, spout], face: Smiling,
    number: 41, total: 97, derived: From clay, checks: Gingham, show_derived: Seldom, frame: Wicker}
  derived: {}
- entry: wares/kettle
  fields: {name: Kettle, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    color: Speckled, back: Dented, entry: Ledger nine, zoom: -3, pieces: [lid, spout], face: Smiling,
    number: 41, total: 97, derived: From clay, checks: Gingham, show_derived: Seldom, frame: Wicker}
  derived: {}
- entry: labels/teapot
  fields: {name: Teapot, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    color: Speckled, back: Dented, entry: Ledger nine, zoom: -3, pieces: [lid, spout], face: Smiling,
    number: 41, total: 97, derived: From clay, checks: Gingham, show_derived: Seldom, frame: Wicker}
  derived: {}
- entry: tallies/spares
  fields: {name: Spares, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    pieces: [token, standee, dial], colour: Red}
  derived: {}
- entry: tallies/more-spares
  fields: {name: More Spares, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    pieces: [token, standee, dial], colour: Red}
  derived: {}
- entry: reminders/braces
  fields: {name: Braces, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: 'Roll {yellow} {orange} {red} {blue} {purple} {special} as typed.'}
  derived: {}
files:
  cards.pdf:
    pieces: 6
    words: >-
      fields teapot kettle spares more braces roll as typed
