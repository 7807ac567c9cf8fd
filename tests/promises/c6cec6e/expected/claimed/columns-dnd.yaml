game: dnd
title: Columns dnd
entries:
- entry: characters/ghoul
  fields: {name: Ghoul, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: null, level: null, hit_points: 5, armour_class: null, move: null,
    spell_points: null, attack: [], charges: null, items: [], powers: [], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: null}
- entry: items/sling
  fields: {name: Sling, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    type: weapon, text: null, attack: [], charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: null, charge: []}
files:
  cards.pdf:
    pieces: 2
    words: >-
      columns dnd ghoul sling
