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
      CHARGE HEAD START | 2 | D&D Board Game | Mind the mud. | CHARGE BY DISTANCE | 1 2 3 4
      5 6 7 8 9 10 11 12 | 83 78 70 63 58 52 47 43 39 37 35 34 | 83 83 83 78 70 63 58 52 47
      43 39 37 | % success: without this item, with it | Charge die: 0 1 1 2 2 3 (suggested)
      | Dnd | REED STILTS | Armour · outdoors only | HIT POINTS | ATTACK | 0–1 swords, mean
      0.5 | Y | LEECH | Monster | 1 | 3 | 4 | Blank Charge die | Swords | Each skull | Star
      | Shout “Charge!” at a target down a straight, empty | path. Open doors are fine. | Roll
      the Charge die, advance that far and lay the next | attack die. Repeat. | YYROOB | On
      reaching the target or laying all 6, take its space | and push it to any adjacent one,
      diagonals too. Traps | go off for both. | Roll the laid dice, Special and Skull. An attack
      action | may follow, unless you pushed diagonally and have | no druid’s staff. | Fighter:
      +1 sword. Rogue: no Sneaking through | monsters. Druid: outdoors, also diagonally and
      through | trees and bushes. | stop and lose 1 HP | damage, less Armour Class | lose 1
      HP, armour or not | target loses its next turn | CHARGE | Instead of a move action | D
      & DBOARDGAME | DND
