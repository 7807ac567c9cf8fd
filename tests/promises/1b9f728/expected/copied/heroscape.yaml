game: heroscape
title: Heroscape
entries:
- entry: characters/reed-stalker
  fields: {name: Reed Stalker, id: null, copies: 1, pieces: [card, army-card], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 3, defense: 2, size: medium, height: 5, powers: [{name: Wade, text: Water does not
          stop it.}], points: 50, hit_zone: null, target_point: null, move: 6, range: 1, attack: 3,
    identity: null, general: null, species: null, class: null, personality: null, rarity: null,
    unit: null, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: objects/salt-barge
  fields: {name: Salt Barge, id: null, copies: 1, pieces: [card, footprint], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 3, defense: 2, size: large, height: null, powers: [], points: null, hit_zone: null,
    target_point: null, hexes: 1}
  derived: {throw_range: 3, throw_dice: 4, throw_range_anyone: null, dice_by_life: {'3': 4,
      '2': 4, '1': 4}, mean_skulls: 2.0}
files:
  cards.pdf:
    pieces: 3
    words: >-
      heroscape reed stalker wade water does not stop it salt barge
  footprints.pdf:
    pieces: 1
    words: >-
      heroscape salt barge
