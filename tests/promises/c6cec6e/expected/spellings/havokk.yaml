game: havokk
title: Havokk
entries:
- entry: items/item-1
  fields: {name: Item 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, weight: 5%, slot: head, both_hands: true,
    text: Go., powers: [{name: Knack, text: Works.}]}
- entry: items/item-2
  fields: {name: Item 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, weight: 5%, slot: head, both_hands: true,
    text: Go., powers: [{name: Knack, text: Works.}]}
- entry: items/item-3
  fields: {name: Item 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, weight: 5%, slot: head, both_hands: true,
    text: Go., powers: [{name: Knack, text: Works.}]}
- entry: items/item-4
  fields: {name: Item 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, weight: 5%, slot: head, both_hands: true,
    text: Go., powers: [{name: Knack, text: Works.}]}
- entry: items/cap
  fields: {name: Cap, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: tiny, longest_side: null, table: null, weight: null, slot: null, both_hands: false,
    text: null, powers: []}
- entry: characters/character-1
  fields: {name: Character 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, hp: 3, move: 4, weight: 50 kg, role: Cook,
    flies: true, free_swimmer: true, equipped: [{item: Cap, count: 1}], carries: [{item: Cap,
        count: 2}], text: Go., powers: [{name: Knack, text: Works.}]}
- entry: characters/character-2
  fields: {name: Character 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, hp: 3, move: 4, weight: 50 kg, role: Cook,
    flies: true, free_swimmer: true, equipped: [{item: Cap, count: 1}], carries: [{item: Cap,
        count: 2}], text: Go., powers: [{name: Knack, text: Works.}]}
- entry: characters/character-3
  fields: {name: Character 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, hp: 3, move: 4, weight: 50 kg, role: Cook,
    flies: true, free_swimmer: true, equipped: [{item: Cap, count: 1}], carries: [{item: Cap,
        count: 2}], text: Go., powers: [{name: Knack, text: Works.}]}
- entry: characters/character-4
  fields: {name: Character 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: 2.0, table: Encumbrance 1, hp: 3, move: 4, weight: 50 kg, role: Cook,
    flies: true, free_swimmer: true, equipped: [{item: Cap, count: 1}], carries: [{item: Cap,
        count: 2}], text: Go., powers: [{name: Knack, text: Works.}]}
- entry: encumbrance/encumbrance-1
  fields: {name: Encumbrance 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    rows: null, bands: [{up_to: 90%, move: 75%}], text: Go.}
- entry: encumbrance/encumbrance-2
  fields: {name: Encumbrance 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    rows: null, bands: [{up_to: 90%, move: 75%}], text: Go.}
files: {}
