game: dnd
title: Eel Marsh
entries:
- entry: items/otter-belt
  fields: {name: Otter Belt, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    type: artifact, text: Slip free once in each charge., attack: [], charge_rerolls: 1, charge_head_start: 0,
    outdoors_only: false}
  derived: {attack_swords: null, charge: [{distance: 1, success: 0.972222, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 2, success: 0.962963, mean_swords: 0.596154,
        mean_hit_points_lost: 1.0, lost_turn: 0.385185}, {distance: 3, success: 0.94213, mean_swords: 0.858108,
        mean_hit_points_lost: 1.0, lost_turn: 0.376852}, {distance: 4, success: 0.923097, mean_swords: 1.232121,
        mean_hit_points_lost: 1.0, lost_turn: 0.369239}, {distance: 5, success: 0.896755, mean_swords: 1.806638,
        mean_hit_points_lost: 1.0, lost_turn: 0.358702}, {distance: 6, success: 0.874271, mean_swords: 2.38795,
        mean_hit_points_lost: 1.0, lost_turn: 0.349709}, {distance: 7, success: 0.847651, mean_swords: 3.044798,
        mean_hit_points_lost: 1.0, lost_turn: 0.33906}, {distance: 8, success: 0.821738, mean_swords: 3.626044,
        mean_hit_points_lost: 1.0, lost_turn: 0.328695}, {distance: 9, success: 0.794324, mean_swords: 4.24696,
        mean_hit_points_lost: 1.0, lost_turn: 0.31773}, {distance: 10, success: 0.768304, mean_swords: 4.859319,
        mean_hit_points_lost: 1.0, lost_turn: 0.307322}, {distance: 11, success: 0.743056, mean_swords: 5.525432,
        mean_hit_points_lost: 1.0, lost_turn: 0.297222}, {distance: 12, success: 0.720936, mean_swords: 6.185367,
        mean_hit_points_lost: 1.0, lost_turn: 0.288374}]}
- entry: items/reed-stilts
  fields: {name: Reed Stilts, id: null, copies: 1, art: null, focus: null, fit: null, flavor: Mind
      the mud., type: armour, text: null, attack: [], charge_rerolls: 0, charge_head_start: 2,
    outdoors_only: true}
  derived: {attack_swords: null, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.333333}, {distance: 2, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.333333}, {distance: 3, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.333333}, {distance: 4, success: 0.805556, mean_swords: 0.586207,
        mean_hit_points_lost: 1.0, lost_turn: 0.322222}, {distance: 5, success: 0.74537, mean_swords: 0.830745,
        mean_hit_points_lost: 1.0, lost_turn: 0.298148}, {distance: 6, success: 0.698302, mean_swords: 1.176151,
        mean_hit_points_lost: 1.0, lost_turn: 0.279321}, {distance: 7, success: 0.637989, mean_swords: 1.740795,
        mean_hit_points_lost: 1.0, lost_turn: 0.255195}, {distance: 8, success: 0.597587, mean_swords: 2.299323,
        mean_hit_points_lost: 1.0, lost_turn: 0.239035}, {distance: 9, success: 0.552876, mean_swords: 2.955363,
        mean_hit_points_lost: 1.0, lost_turn: 0.221151}, {distance: 10, success: 0.514103, mean_swords: 3.530177,
        mean_hit_points_lost: 1.0, lost_turn: 0.205641}, {distance: 11, success: 0.476187, mean_swords: 4.149049,
        mean_hit_points_lost: 1.0, lost_turn: 0.190475}, {distance: 12, success: 0.443566, mean_swords: 4.745716,
        mean_hit_points_lost: 1.0, lost_turn: 0.177426}]}
- entry: items/eel-spear
  fields: {name: Eel Spear, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    type: weapon, text: null, attack: [yellow, orange, red, blue, special, skull], charge_rerolls: 0,
    charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 3, mean: 6.25, most: 9}, charge: []}
- entry: items/ember-dart
  fields: {name: Ember Dart, id: null, copies: 1, art: 🔥, focus: null, fit: null, flavor: null,
    type: spell, text: Spend **2 Spell Points** to attack a monster that you can see., attack: [
      red, red], charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 0, mean: 3.5, most: 6}, charge: []}
- entry: characters/wenna-sedge
  fields: {name: Wenna Sedge, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    role: hero, class: fighter, level: 2, hit_points: 9, armour_class: 3, move: 4, spell_points: 1,
    attack: [orange, blue], charges: null, items: [Otter Belt, reed-stilts, Hunting Horn], powers: [
      {name: Wader, text: Shallow water never slows her.}], text: She starts beside the punt.}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.972222, mean_swords: 1.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.388889}, {distance: 2, success: 0.972222, mean_swords: 1.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.388889}, {distance: 3, success: 0.962963, mean_swords: 1.596154, mean_hit_points_lost: 1.0,
        lost_turn: 0.385185}, {distance: 4, success: 0.94213, mean_swords: 1.858108, mean_hit_points_lost: 1.0,
        lost_turn: 0.376852}, {distance: 5, success: 0.923097, mean_swords: 2.232121, mean_hit_points_lost: 1.0,
        lost_turn: 0.369239}, {distance: 6, success: 0.896755, mean_swords: 2.806638, mean_hit_points_lost: 1.0,
        lost_turn: 0.358702}, {distance: 7, success: 0.874271, mean_swords: 3.38795, mean_hit_points_lost: 1.0,
        lost_turn: 0.349709}, {distance: 8, success: 0.847651, mean_swords: 4.044798, mean_hit_points_lost: 1.0,
        lost_turn: 0.33906}, {distance: 9, success: 0.821738, mean_swords: 4.626044, mean_hit_points_lost: 1.0,
        lost_turn: 0.328695}, {distance: 10, success: 0.794324, mean_swords: 5.24696, mean_hit_points_lost: 1.0,
        lost_turn: 0.31773}, {distance: 11, success: 0.768304, mean_swords: 5.859319, mean_hit_points_lost: 1.0,
        lost_turn: 0.307322}, {distance: 12, success: 0.743056, mean_swords: 6.525432, mean_hit_points_lost: 1.0,
        lost_turn: 0.297222}], charge_outdoors: [{distance: 1, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 2, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 3, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 4, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 5, success: 0.962963, mean_swords: 1.596154,
        mean_hit_points_lost: 1.0, lost_turn: 0.385185}, {distance: 6, success: 0.94213, mean_swords: 1.858108,
        mean_hit_points_lost: 1.0, lost_turn: 0.376852}, {distance: 7, success: 0.923097, mean_swords: 2.232121,
        mean_hit_points_lost: 1.0, lost_turn: 0.369239}, {distance: 8, success: 0.896755, mean_swords: 2.806638,
        mean_hit_points_lost: 1.0, lost_turn: 0.358702}, {distance: 9, success: 0.874271, mean_swords: 3.38795,
        mean_hit_points_lost: 1.0, lost_turn: 0.349709}, {distance: 10, success: 0.847651, mean_swords: 4.044798,
        mean_hit_points_lost: 1.0, lost_turn: 0.33906}, {distance: 11, success: 0.821738, mean_swords: 4.626044,
        mean_hit_points_lost: 1.0, lost_turn: 0.328695}, {distance: 12, success: 0.794324, mean_swords: 5.24696,
        mean_hit_points_lost: 1.0, lost_turn: 0.31773}], attack_swords: {least: 3, mean: 4.0,
      most: 5}}
- entry: characters/mire-boar
  fields: {name: Mire Boar, id: null, copies: 1, art: 🐗, focus: null, fit: null, flavor: null,
    role: monster, class: Beast, level: null, hit_points: 6, armour_class: 1, move: null, spell_points: null,
    attack: [], charges: true, items: [], powers: [], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.333333}, {distance: 2, success: 0.805556, mean_swords: 0.586207, mean_hit_points_lost: 1.0,
        lost_turn: 0.322222}, {distance: 3, success: 0.74537, mean_swords: 0.830745, mean_hit_points_lost: 1.0,
        lost_turn: 0.298148}, {distance: 4, success: 0.698302, mean_swords: 1.176151, mean_hit_points_lost: 1.0,
        lost_turn: 0.279321}, {distance: 5, success: 0.637989, mean_swords: 1.740795, mean_hit_points_lost: 1.0,
        lost_turn: 0.255195}, {distance: 6, success: 0.597587, mean_swords: 2.299323, mean_hit_points_lost: 1.0,
        lost_turn: 0.239035}, {distance: 7, success: 0.552876, mean_swords: 2.955363, mean_hit_points_lost: 1.0,
        lost_turn: 0.221151}, {distance: 8, success: 0.514103, mean_swords: 3.530177, mean_hit_points_lost: 1.0,
        lost_turn: 0.205641}, {distance: 9, success: 0.476187, mean_swords: 4.149049, mean_hit_points_lost: 1.0,
        lost_turn: 0.190475}, {distance: 10, success: 0.443566, mean_swords: 4.745716, mean_hit_points_lost: 1.0,
        lost_turn: 0.177426}, {distance: 11, success: 0.413559, mean_swords: 5.408236, mean_hit_points_lost: 1.0,
        lost_turn: 0.165424}, {distance: 12, success: 0.388696, mean_swords: 6.0744, mean_hit_points_lost: 1.0,
        lost_turn: 0.155478}], charge_outdoors: null, attack_swords: null}
- entry: characters/leech
  fields: {name: Leech, id: null, copies: 3, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: null, level: null, hit_points: 2, armour_class: null, move: null,
    spell_points: null, attack: [yellow], charges: null, items: [], powers: [], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 0,
      mean: 0.5, most: 1}}
- entry: reminders/charge
  fields: {name: Charge, id: charge, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: charge, text: null}
  derived: {}
- entry: reminders/charge-odds
  fields: {name: Charge Odds, id: charge-odds, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: charge-odds, text: null}
  derived: {}
- entry: reminders/fog
  fields: {name: Fog, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: Nobody sees past four spaces.}
  derived: {}
files:
  cards.pdf:
    pieces: 12
    words: >-
      eel marsh otter belt slip free once in each charge reed stilts mind the mud spear ember
      dart spend 2 spell points to attack a monster that you can see wenna sedge fighter wader
      shallow water never slows her she starts beside punt mire boar beast leech odds fog nobody
      sees past four spaces
