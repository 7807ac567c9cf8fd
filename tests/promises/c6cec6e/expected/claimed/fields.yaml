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
      ZOOM | −3 | NUMBER | 41 | TOTAL | 97 | Color | Back | Entry | Pieces | Face | Derived
      | Checks | Show derived | Frame | Homebrew | Speckled | Dented | Ledger nine | lid, spout
      | Smiling | From clay | Gingham | Seldom | Wicker | Fields | TEAPOT | Wares | KETTLE |
      Wares Teapot color=Speckled back=Dented | entry=Ledger nine zoom=-3 | pieces=lid+spout
      face=Smiling number=41 | total=97 derived=From clay show=Seldom | HOMEBREW | FIELDS |
      Teapot color=Speckled back=Dented | Colour | token, standee, dial | Red | SPARES | Tallies
      | MORE SPARES | Roll {yellow} {orange} {red} {blue} {purple} | {special} as typed. | BRACES
      | Reminder
