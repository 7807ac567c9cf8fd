game: dnd
title: El Pantano
entries:
- entry: items/cinturon-anejo
  fields: {name: Cinturón Añejo, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    type: artifact, text: ¡Repite una tirada!, attack: [], charge_rerolls: 1, charge_head_start: 0,
    outdoors_only: false}
  derived: {attack_swords: null, charge: [{distance: 1, success: 0.972222, mean_swords: 0.5,
        mean_hit_points_lost: 1.0, lost_turn: 0.486111}, {distance: 2, success: 0.953704, mean_swords: 0.694175,
        mean_hit_points_lost: 1.0, lost_turn: 0.476852}, {distance: 3, success: 0.935185, mean_swords: 1.039604,
        mean_hit_points_lost: 1.0, lost_turn: 0.467593}, {distance: 4, success: 0.903292, mean_swords: 1.580866,
        mean_hit_points_lost: 1.0, lost_turn: 0.451646}, {distance: 5, success: 0.874571, mean_swords: 2.324217,
        mean_hit_points_lost: 1.0, lost_turn: 0.437286}, {distance: 6, success: 0.845765, mean_swords: 2.979422,
        mean_hit_points_lost: 1.0, lost_turn: 0.422882}, {distance: 7, success: 0.8125, mean_swords: 3.758292,
        mean_hit_points_lost: 1.0, lost_turn: 0.40625}, {distance: 8, success: 0.780778, mean_swords: 4.458548,
        mean_hit_points_lost: 1.0, lost_turn: 0.390389}, {distance: 9, success: 0.75135, mean_swords: 5.153654,
        mean_hit_points_lost: 1.0, lost_turn: 0.375675}, {distance: 10, success: 0.723873, mean_swords: 5.8969,
        mean_hit_points_lost: 1.0, lost_turn: 0.361936}, {distance: 11, success: 0.702418, mean_swords: 6.528358,
        mean_hit_points_lost: 1.0, lost_turn: 0.351209}, {distance: 12, success: 0.686771, mean_swords: 7.050559,
        mean_hit_points_lost: 1.0, lost_turn: 0.343386}]}
- entry: characters/inigo
  fields: {name: Íñigo, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    role: hero, class: druida, level: 3, hit_points: 7, armour_class: 2, move: 5, spell_points: null,
    attack: [yellow, red], charges: null, items: [Cinturón Añejo], powers: [], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.972222, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.486111}, {distance: 2, success: 0.953704, mean_swords: 0.694175, mean_hit_points_lost: 1.0,
        lost_turn: 0.476852}, {distance: 3, success: 0.935185, mean_swords: 1.039604, mean_hit_points_lost: 1.0,
        lost_turn: 0.467593}, {distance: 4, success: 0.903292, mean_swords: 1.580866, mean_hit_points_lost: 1.0,
        lost_turn: 0.451646}, {distance: 5, success: 0.874571, mean_swords: 2.324217, mean_hit_points_lost: 1.0,
        lost_turn: 0.437286}, {distance: 6, success: 0.845765, mean_swords: 2.979422, mean_hit_points_lost: 1.0,
        lost_turn: 0.422882}, {distance: 7, success: 0.8125, mean_swords: 3.758292, mean_hit_points_lost: 1.0,
        lost_turn: 0.40625}, {distance: 8, success: 0.780778, mean_swords: 4.458548, mean_hit_points_lost: 1.0,
        lost_turn: 0.390389}, {distance: 9, success: 0.75135, mean_swords: 5.153654, mean_hit_points_lost: 1.0,
        lost_turn: 0.375675}, {distance: 10, success: 0.723873, mean_swords: 5.8969, mean_hit_points_lost: 1.0,
        lost_turn: 0.361936}, {distance: 11, success: 0.702418, mean_swords: 6.528358, mean_hit_points_lost: 1.0,
        lost_turn: 0.351209}, {distance: 12, success: 0.686771, mean_swords: 7.050559, mean_hit_points_lost: 1.0,
        lost_turn: 0.343386}], charge_outdoors: null, attack_swords: {least: 0, mean: 2.166667,
      most: 4}}
- entry: reminders/charge
  fields: {name: Carga, id: charge, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: charge, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      el pantano cinturón añejo repite una tirada íñigo druida carga
