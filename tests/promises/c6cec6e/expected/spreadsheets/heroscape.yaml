game: heroscape
title: Heroscape
entries:
- entry: characters/renees-guard
  fields: {name: Renée’s Guard, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 4, defense: 2, size: null, height: null, powers: [{name: Parry, text: 'Block 1,5 blows
          – or none.'}, {name: Super Strength, text: null}], move: 5, range: 6, attack: 3, points: null,
    general: Hélène, species: null, class: null, personality: null, rarity: null, unit: null,
    figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: objects/hay-wain
  fields: {name: Hay Wain, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 3, defense: 2, size: large, height: null, powers: [{name: Cover, text: Hide here.},
      {name: Dry, text: It burns.}], hexes: 1}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'3': 4,
      '2': 4, '1': 4}, mean_skulls: 2.0}
- entry: objects/creme-vat
  fields: {name: Crème Vat, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 4, size: small, height: null, powers: [{name: Slick, text: Nobody stands
          on it.}, {name: Sour, text: It stinks.}], hexes: 1}
  derived: {throw_range: 5, throw_dice: 2, throw_range_anyone: null, dice_by_life: {'1': 2},
    mean_skulls: 1.0}
files:
  cards.pdf:
    pieces: 3
    words: >-
      heroscape renée s guard parry block 1,5 blows or none super strength hay wain cover hide
      here dry it burns crème vat slick nobody stands on sour stinks
