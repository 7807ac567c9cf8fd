game: dnd
title: Markers
entries:
- entry: wounds/wound
  fields: {name: Wound, id: null, copies: 18, pieces: [], art: 🩸, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, lost: 1}
  derived: {}
- entry: wounds/wounds
  fields: {name: Wounds, id: null, copies: 6, pieces: [], art: 💔, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, lost: 3}
  derived: {}
- entry: spell_points/spell-point
  fields: {name: Spell Point, id: null, copies: 12, pieces: [], art: ✨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, spent: 1}
  derived: {}
- entry: conditions/lost-turn
  fields: {name: Lost Turn, id: null, copies: 3, pieces: [], art: ⏳, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: conditions/turned
  fields: {name: Turned, id: null, copies: 3, pieces: [], art: 💀, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
files:
  tokens.pdf:
    pieces: 42
    words: >-
      markers wound wounds spell point lost turn turned
