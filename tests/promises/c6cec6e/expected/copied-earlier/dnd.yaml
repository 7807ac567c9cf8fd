game: dnd
title: Dnd
entries:
- entry: items/reed-stilts
  fields: {name: Reed Stilts, id: null, copies: 1, art: null, focus: null, fit: null, flavor: Mind
      the mud., type: armour, text: null, attack: [], charge_rerolls: 0, charge_head_start: 2,
    outdoors_only: true}
  derived: {attack_swords: null, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.416667}, {distance: 2, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.416667}, {distance: 3, success: 0.833333, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.416667}, {distance: 4, success: 0.777778, mean_swords: 0.678571,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889}, {distance: 5, success: 0.703704, mean_swords: 1.100877,
        mean_hit_points_lost: 1.0, lost_turn: 0.351852}, {distance: 6, success: 0.632716, mean_swords: 1.780488,
        mean_hit_points_lost: 1.0, lost_turn: 0.316358}, {distance: 7, success: 0.575103, mean_swords: 2.569469,
        mean_hit_points_lost: 1.0, lost_turn: 0.287551}, {distance: 8, success: 0.51989, mean_swords: 3.367854,
        mean_hit_points_lost: 1.0, lost_turn: 0.259945}, {distance: 9, success: 0.470679, mean_swords: 4.141348,
        mean_hit_points_lost: 1.0, lost_turn: 0.23534}, {distance: 10, success: 0.427641, mean_swords: 4.943331,
        mean_hit_points_lost: 1.0, lost_turn: 0.21382}, {distance: 11, success: 0.391804, mean_swords: 5.783516,
        mean_hit_points_lost: 1.0, lost_turn: 0.195902}, {distance: 12, success: 0.365312, mean_swords: 6.554017,
        mean_hit_points_lost: 1.0, lost_turn: 0.182656}]}
- entry: characters/leech
  fields: {name: Leech, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    role: monster, class: null, level: null, hit_points: 2, armour_class: null, move: null,
    spell_points: null, attack: [yellow], charges: null, items: [], powers: [], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 0,
      mean: 0.5, most: 1}}
- entry: reminders/charge
  fields: {name: Charge, id: charge, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: charge, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      dnd reed stilts mind the mud leech charge
