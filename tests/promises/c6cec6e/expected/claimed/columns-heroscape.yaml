game: heroscape
title: Columns heroscape
entries:
- entry: characters/miller
  fields: {name: Miller, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 3, defense: 4, size: null, height: null, powers: [], move: 5, range: 1, attack: 2,
    points: null, general: null, species: null, class: null, personality: null, rarity: null,
    unit: null, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: objects/millstone
  fields: {name: Millstone, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 6, defense: 7, size: null, height: null, powers: [], hexes: 1}
  derived: {throw_range: null, throw_dice: null, throw_range_anyone: null, dice_by_life: null,
    mean_skulls: null}
files:
  cards.pdf:
    pieces: 2
    words: >-
      columns heroscape miller millstone
