game: dnd
title: Dnd
entries:
- entry: characters/maud-ironbough
  fields: {name: Maud Ironbough, id: null, copies: 1, pieces: [], art: 👩‍🦰🗡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: hero,
    class: fighter, level: null, hit_points: 8, armour_class: 2, move: 4, spell_points: null,
    attack: [], ranged_attack: [], undead: 0, charges: null, items: [Warden’s Blade, Ram’s Girdle],
    powers: [{name: Hold the Line, text: You cannot be pushed.}], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.972222, mean_swords: 1.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.486111, wound_chance: [0.972222, 0.486111, 0.0, 0.0, 0.0, 0.0]}, {distance: 2,
        success: 0.953704, mean_swords: 1.694175, mean_hit_points_lost: 1.0, lost_turn: 0.476852,
        wound_chance: [0.953704, 0.569444, 0.092593, 0.0, 0.0, 0.0]}, {distance: 3, success: 0.925926,
        mean_swords: 2.145, mean_hit_points_lost: 1.0, lost_turn: 0.462963, wound_chance: [
          0.925926, 0.674769, 0.263889, 0.081019, 0.034722, 0.005787]}, {distance: 4, success: 0.894033,
        mean_swords: 2.8458, mean_hit_points_lost: 1.0, lost_turn: 0.447016, wound_chance: [
          0.894033, 0.758616, 0.471308, 0.255658, 0.124571, 0.033622]}, {distance: 5, success: 0.861454,
        mean_swords: 3.653397, mean_hit_points_lost: 1.0, lost_turn: 0.430727, wound_chance: [
          0.861454, 0.795482, 0.638717, 0.456012, 0.258627, 0.100432]}, {distance: 6, success: 0.826132,
        mean_swords: 4.453162, mean_hit_points_lost: 1.0, lost_turn: 0.413066, wound_chance: [
          0.826132, 0.801826, 0.728881, 0.59523, 0.398774, 0.206429]}, {distance: 7, success: 0.790209,
        mean_swords: 5.235362, mean_hit_points_lost: 1.0, lost_turn: 0.395105, wound_chance: [
          0.790209, 0.782975, 0.750843, 0.667229, 0.516317, 0.330652]}, {distance: 8, success: 0.75523,
        mean_swords: 6.049684, mean_hit_points_lost: 1.0, lost_turn: 0.377615, wound_chance: [
          0.75523, 0.753204, 0.739198, 0.69384, 0.596363, 0.447032]}, {distance: 9, success: 0.723851,
        mean_swords: 6.884164, mean_hit_points_lost: 1.0, lost_turn: 0.361926, wound_chance: [
          0.723851, 0.723562, 0.71855, 0.696687, 0.6408, 0.538494]}, {distance: 10, success: 0.699331,
        mean_swords: 7.628744, mean_hit_points_lost: 1.0, lost_turn: 0.349666, wound_chance: [
          0.699331, 0.699331, 0.697867, 0.688514, 0.660624, 0.600254]}, {distance: 11, success: 0.683213,
        mean_swords: 8.172962, mean_hit_points_lost: 1.0, lost_turn: 0.341607, wound_chance: [
          0.683213, 0.683213, 0.682892, 0.679426, 0.667654, 0.635739]}, {distance: 12, success: 0.67464,
        mean_swords: 8.483543, mean_hit_points_lost: 1.0, lost_turn: 0.33732, wound_chance: [
          0.67464, 0.67464, 0.674604, 0.673536, 0.669496, 0.652695]}], charge_outdoors: null,
    attack_swords: null, ranged_attack_swords: null}
- entry: items/rams-girdle
  fields: {name: Ram’s Girdle, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: artifact,
    level: null, text: 'Once in each charge, reroll one die.', attack: [], ranged: null, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 1, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: [{distance: 1, success: 0.972222,
        mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.486111, wound_chance: [0.486111,
          0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2, success: 0.953704, mean_swords: 0.694175,
        mean_hit_points_lost: 1.0, lost_turn: 0.476852, wound_chance: [0.569444, 0.092593, 0.0,
          0.0, 0.0, 0.0]}, {distance: 3, success: 0.925926, mean_swords: 1.145, mean_hit_points_lost: 1.0,
        lost_turn: 0.462963, wound_chance: [0.674769, 0.263889, 0.081019, 0.034722, 0.005787,
          0.0]}, {distance: 4, success: 0.894033, mean_swords: 1.8458, mean_hit_points_lost: 1.0,
        lost_turn: 0.447016, wound_chance: [0.758616, 0.471308, 0.255658, 0.124571, 0.033622,
          0.005716]}, {distance: 5, success: 0.861454, mean_swords: 2.653397, mean_hit_points_lost: 1.0,
        lost_turn: 0.430727, wound_chance: [0.795482, 0.638717, 0.456012, 0.258627, 0.100432,
          0.029308]}, {distance: 6, success: 0.826132, mean_swords: 3.453162, mean_hit_points_lost: 1.0,
        lost_turn: 0.413066, wound_chance: [0.801826, 0.728881, 0.59523, 0.398774, 0.206429,
          0.083712]}, {distance: 7, success: 0.790209, mean_swords: 4.235362, mean_hit_points_lost: 1.0,
        lost_turn: 0.395105, wound_chance: [0.782975, 0.750843, 0.667229, 0.516317, 0.330652,
          0.172643]}, {distance: 8, success: 0.75523, mean_swords: 5.049684, mean_hit_points_lost: 1.0,
        lost_turn: 0.377615, wound_chance: [0.753204, 0.739198, 0.69384, 0.596363, 0.447032,
          0.286214]}, {distance: 9, success: 0.723851, mean_swords: 5.884164, mean_hit_points_lost: 1.0,
        lost_turn: 0.361926, wound_chance: [0.723562, 0.71855, 0.696687, 0.6408, 0.538494, 0.403293]},
      {distance: 10, success: 0.699331, mean_swords: 6.628744, mean_hit_points_lost: 1.0, lost_turn: 0.349666,
        wound_chance: [0.699331, 0.697867, 0.688514, 0.660624, 0.600254, 0.50149]}, {distance: 11,
        success: 0.683213, mean_swords: 7.172962, mean_hit_points_lost: 1.0, lost_turn: 0.341607,
        wound_chance: [0.683213, 0.682892, 0.679426, 0.667654, 0.635739, 0.568035]}, {distance: 12,
        success: 0.67464, mean_swords: 7.483543, mean_hit_points_lost: 1.0, lost_turn: 0.33732,
        wound_chance: [0.67464, 0.674604, 0.673536, 0.669496, 0.652695, 0.603884]}]}
- entry: reminders/charge
  fields: {name: Charge, id: charge, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: charge,
    text: null}
  derived: {}
- entry: reminders/charge-odds
  fields: {name: Charge Odds, id: charge-odds, copies: 1, pieces: [], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: charge-odds, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 4
    words: >-
      dnd maud ironbough fighter hold the line you cannot be pushed ram s girdle once in each
      charge reroll one die odds
