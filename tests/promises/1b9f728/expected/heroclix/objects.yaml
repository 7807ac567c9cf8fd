game: heroclix
title: Street Objects
entries:
- entry: objects/crate
  fields: {name: Crate, id: null, copies: 1, pieces: [], art: 📦, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, weight: light, text: null,
    points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/chair
  fields: {name: Chair, id: null, copies: 1, pieces: [], art: 🪑, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, weight: light, text: null,
    points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/trash-can
  fields: {name: Trash Can, id: null, copies: 1, pieces: [], art: 🗑️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/bicycle
  fields: {name: Bicycle, id: null, copies: 1, pieces: [], art: 🚲, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/stop-sign
  fields: {name: Stop Sign, id: null, copies: 1, pieces: [], art: 🛑, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/extinguisher
  fields: {name: Extinguisher, id: null, copies: 1, pieces: [], art: 🧯, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/boulder
  fields: {name: Boulder, id: null, copies: 1, pieces: [], art: 🪨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/oil-drum
  fields: {name: Oil Drum, id: null, copies: 1, pieces: [], art: 🛢️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/taxi
  fields: {name: Taxi, id: null, copies: 1, pieces: [], art: 🚕, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy, text: null,
    points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/motorcycle
  fields: {name: Motorcycle, id: null, copies: 1, pieces: [], art: 🏍️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/fuel-pump
  fields: {name: Fuel Pump, id: null, copies: 1, pieces: [], art: ⛽, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/sofa
  fields: {name: Sofa, id: null, copies: 1, pieces: [], art: 🛋️, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy, text: null,
    points: null}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
files:
  tokens.pdf:
    pieces: 12
    words: >-
      street objects crate chair trash can bicycle stop sign extinguisher boulder oil drum taxi
      motorcycle fuel pump sofa
