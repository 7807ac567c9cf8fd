game: havokk
title: Table Aids
entries:
- entry: reminders/movement
  fields: {name: Movement, id: movement, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: movement,
    text: null}
  derived: {}
- entry: reminders/falling
  fields: {name: Climbing and Falling, id: falling, copies: 1, pieces: [], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: falling, text: null}
  derived: {}
- entry: reminders/size
  fields: {name: Size and Reach, id: size, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: size,
    text: null}
  derived: {}
- entry: reminders/line-of-sight
  fields: {name: Line of Sight, id: line-of-sight, copies: 1, pieces: [], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: line-of-sight, text: null}
  derived: {}
- entry: reminders/encumbrance
  fields: {name: Encumbrance, id: encumbrance, copies: 1, pieces: [], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: encumbrance, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 5
    words: >-
      table aids movement climbing and falling size reach line of sight encumbrance
  tables.pdf:
    pieces: 1
    words: >-
      table aids encumbrance
