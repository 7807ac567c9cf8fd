game: heroscape
title: Bad cells
entries:
- entry: characters/heron
  fields: {name: Heron, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 2,
    defense: 2, size: null, height: null, powers: [], points: 30, hit_zone: null, target_point: null,
    move: 6, range: 1, attack: 2, identity: null, general: null, species: null, class: null,
    personality: null, rarity: null, unit: null, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/otter
  fields: {name: Otter, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 3, size: null, height: null, powers: [], points: 40, hit_zone: null, target_point: null,
    move: 5, range: 1, attack: 2, identity: null, general: null, species: null, class: null,
    personality: null, rarity: null, unit: null, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
files:
  cards.pdf:
    pieces: 2
    words: >-
      bad cells heron otter
