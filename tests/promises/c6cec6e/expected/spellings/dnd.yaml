game: dnd
title: Dnd
entries:
- entry: characters/character-1
  fields: {name: Character 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: Ogre, level: 2, hit_points: 3, armour_class: 4, move: 5, spell_points: 6,
    attack: [red], charges: true, items: [Item 1], powers: [{name: Knack, text: Works.}], text: Go.}
- entry: characters/character-2
  fields: {name: Character 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: Ogre, level: 2, hit_points: 3, armour_class: 4, move: 5, spell_points: 6,
    attack: [red], charges: true, items: [Item 1], powers: [{name: Knack, text: Works.}], text: Go.}
- entry: characters/character-3
  fields: {name: Character 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: Ogre, level: 2, hit_points: 3, armour_class: 4, move: 5, spell_points: 6,
    attack: [red], charges: true, items: [Item 1], powers: [{name: Knack, text: Works.}], text: Go.}
- entry: characters/character-4
  fields: {name: Character 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: Ogre, level: 2, hit_points: 3, armour_class: 4, move: 5, spell_points: 6,
    attack: [red], charges: true, items: [Item 1], powers: [{name: Knack, text: Works.}], text: Go.}
- entry: characters/character-5
  fields: {name: Character 5, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: Ogre, level: 2, hit_points: 3, armour_class: 4, move: 5, spell_points: 6,
    attack: [red], charges: true, items: [Item 1], powers: [{name: Knack, text: Works.}], text: Go.}
- entry: items/item-1
  fields: {name: Item 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    type: potion, text: Go., attack: [red], charge_rerolls: 1, charge_head_start: 2, outdoors_only: true}
- entry: items/item-2
  fields: {name: Item 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    type: potion, text: Go., attack: [red], charge_rerolls: 1, charge_head_start: 2, outdoors_only: true}
- entry: items/item-3
  fields: {name: Item 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    type: potion, text: Go., attack: [red], charge_rerolls: 1, charge_head_start: 2, outdoors_only: true}
- entry: items/item-4
  fields: {name: Item 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    type: potion, text: Go., attack: [red], charge_rerolls: 1, charge_head_start: 2, outdoors_only: true}
files: {}
