game: heroscape
title: Spanish heroscape
entries:
- entry: characters/penon
  fields: {name: Peñón, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 5, defense: 6, size: null, height: null, powers: [{name: Superfuerza, text: null}],
    move: 4, range: 1, attack: 3, points: null, general: null, species: null, class: null, personality: null,
    rarity: null, unit: null, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: objects/buzon
  fields: {name: Buzón, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 2, defense: 3, size: small, height: null, powers: [], hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'2': 2,
      '1': 2}, mean_skulls: 1.0}
- entry: reminders/throwing
  fields: {name: Lanzamiento, id: throwing, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: throwing, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      spanish heroscape peñón superfuerza buzón lanzamiento
