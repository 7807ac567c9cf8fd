game: dnd
title: Dnd
entries:
- entry: characters/wenna-sedge
  fields: {name: Wenna Sedge, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    role: hero, class: fighter, level: 2, hit_points: 9, armour_class: 3, move: 4, spell_points: 1,
    attack: [orange, blue], charges: null, items: [Otter Belt, reed-stilts, Hunting Horn], powers: [
      {name: Wader, text: Shallow water never slows her.}], text: She starts beside the punt.}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.972222, mean_swords: 1.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.486111}, {distance: 2, success: 0.972222, mean_swords: 1.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.486111}, {distance: 3, success: 0.953704, mean_swords: 1.694175, mean_hit_points_lost: 1.0,
        lost_turn: 0.476852}, {distance: 4, success: 0.925926, mean_swords: 2.145, mean_hit_points_lost: 1.0,
        lost_turn: 0.462963}, {distance: 5, success: 0.894033, mean_swords: 2.8458, mean_hit_points_lost: 1.0,
        lost_turn: 0.447016}, {distance: 6, success: 0.861454, mean_swords: 3.653397, mean_hit_points_lost: 1.0,
        lost_turn: 0.430727}, {distance: 7, success: 0.826132, mean_swords: 4.453162, mean_hit_points_lost: 1.0,
        lost_turn: 0.413066}, {distance: 8, success: 0.790209, mean_swords: 5.235362, mean_hit_points_lost: 1.0,
        lost_turn: 0.395105}, {distance: 9, success: 0.75523, mean_swords: 6.049684, mean_hit_points_lost: 1.0,
        lost_turn: 0.377615}, {distance: 10, success: 0.723851, mean_swords: 6.884164, mean_hit_points_lost: 1.0,
        lost_turn: 0.361926}, {distance: 11, success: 0.699331, mean_swords: 7.628744, mean_hit_points_lost: 1.0,
        lost_turn: 0.349666}, {distance: 12, success: 0.683213, mean_swords: 8.172962, mean_hit_points_lost: 1.0,
        lost_turn: 0.341607}], charge_outdoors: [{distance: 1, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.486111}, {distance: 2, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.486111}, {distance: 3, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.486111}, {distance: 4, success: 0.972222, mean_swords: 1.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.486111}, {distance: 5, success: 0.953704, mean_swords: 1.694175,
        mean_hit_points_lost: 1.0, lost_turn: 0.476852}, {distance: 6, success: 0.925926, mean_swords: 2.145,
        mean_hit_points_lost: 1.0, lost_turn: 0.462963}, {distance: 7, success: 0.894033, mean_swords: 2.8458,
        mean_hit_points_lost: 1.0, lost_turn: 0.447016}, {distance: 8, success: 0.861454, mean_swords: 3.653397,
        mean_hit_points_lost: 1.0, lost_turn: 0.430727}, {distance: 9, success: 0.826132, mean_swords: 4.453162,
        mean_hit_points_lost: 1.0, lost_turn: 0.413066}, {distance: 10, success: 0.790209, mean_swords: 5.235362,
        mean_hit_points_lost: 1.0, lost_turn: 0.395105}, {distance: 11, success: 0.75523, mean_swords: 6.049684,
        mean_hit_points_lost: 1.0, lost_turn: 0.377615}, {distance: 12, success: 0.723851, mean_swords: 6.884164,
        mean_hit_points_lost: 1.0, lost_turn: 0.361926}], attack_swords: {least: 3, mean: 3.666667,
      most: 5}}
- entry: items/eel-spear
  fields: {name: Eel Spear, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    type: weapon, text: null, attack: [yellow, orange, red, blue, special, skull], charge_rerolls: 0,
    charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 3, mean: 5.833333, most: 9}, charge: []}
- entry: reminders/charge
  fields: {name: Charge, id: charge, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: charge, text: null}
  derived: {}
- entry: reminders/charge-odds
  fields: {name: Charge Odds, id: charge-odds, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: charge-odds, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 4
    words: >-
      dnd wenna sedge fighter wader shallow water never slows her she starts beside the punt
      eel spear charge odds
