game: heroscape
title: Heroscape
entries:
- entry: characters/character-1
  fields: {name: Character 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-2
  fields: {name: Character 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-3
  fields: {name: Character 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-4
  fields: {name: Character 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-5
  fields: {name: Character 5, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-6
  fields: {name: Character 6, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-7
  fields: {name: Character 7, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: characters/character-8
  fields: {name: Character 8, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], move: 4,
    range: 5, attack: 6, points: 7, general: Ana, species: Elf, class: Cook, personality: Shy,
    rarity: common, unit: squad, figures: 2, super_strength: false}
- entry: objects/object-1
  fields: {name: Object 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-2
  fields: {name: Object 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-3
  fields: {name: Object 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-4
  fields: {name: Object 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-5
  fields: {name: Object 5, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-6
  fields: {name: Object 6, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-7
  fields: {name: Object 7, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
- entry: objects/object-8
  fields: {name: Object 8, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    life: 1, defense: 2, size: small, height: 3, powers: [{name: Knack, text: Works.}], hexes: 4}
files: {}
