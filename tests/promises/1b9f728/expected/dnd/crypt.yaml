game: dnd
title: The Bellfounder’s Crypt
entries:
- entry: characters/sister-orla
  fields: {name: Sister Orla, id: null, copies: 1, pieces: [card, standee, token], art: 👩‍🦳🔔,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    role: hero, class: cleric, level: null, hit_points: [6, 9, 12], armour_class: 2, move: 4,
    spell_points: [4, 6, 8], attack: [], ranged_attack: [], undead: 0, charges: null, items: [
      Gravedigger’s Maul, Dawn Peal], powers: [], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.416667, wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2,
        success: 0.777778, mean_swords: 0.678571, mean_hit_points_lost: 1.0, lost_turn: 0.388889,
        wound_chance: [0.458333, 0.069444, 0.0, 0.0, 0.0, 0.0]}, {distance: 3, success: 0.703704,
        mean_swords: 1.100877, mean_hit_points_lost: 1.0, lost_turn: 0.351852, wound_chance: [
          0.505401, 0.188272, 0.054012, 0.023148, 0.003858, 0.0]}, {distance: 4, success: 0.632716,
        mean_swords: 1.780488, mean_hit_points_lost: 1.0, lost_turn: 0.316358, wound_chance: [
          0.532407, 0.320902, 0.167438, 0.080761, 0.021176, 0.003429]}, {distance: 5, success: 0.575103,
        mean_swords: 2.569469, mean_hit_points_lost: 1.0, lost_turn: 0.287551, wound_chance: [
          0.527263, 0.415381, 0.290962, 0.162113, 0.060814, 0.017109]}, {distance: 6, success: 0.51989,
        mean_swords: 3.367854, mean_hit_points_lost: 1.0, lost_turn: 0.259945, wound_chance: [
          0.502915, 0.453361, 0.36585, 0.240303, 0.1207, 0.047397]}, {distance: 7, success: 0.470679,
        mean_swords: 4.141348, mean_hit_points_lost: 1.0, lost_turn: 0.23534, wound_chance: [
          0.465856, 0.44513, 0.392271, 0.298673, 0.186782, 0.094701]}, {distance: 8, success: 0.427641,
        mean_swords: 4.943331, mean_hit_points_lost: 1.0, lost_turn: 0.21382, wound_chance: [
          0.42629, 0.417481, 0.389753, 0.331376, 0.244008, 0.152471]}, {distance: 9, success: 0.391804,
        mean_swords: 5.783516, mean_hit_points_lost: 1.0, lost_turn: 0.195902, wound_chance: [
          0.391611, 0.388546, 0.375619, 0.343159, 0.284843, 0.209694]}, {distance: 10, success: 0.365312,
        mean_swords: 6.554017, mean_hit_points_lost: 1.0, lost_turn: 0.182656, wound_chance: [
          0.365312, 0.364433, 0.359052, 0.34324, 0.309667, 0.256134]}, {distance: 11, success: 0.348508,
        mean_swords: 7.132103, mean_hit_points_lost: 1.0, lost_turn: 0.174254, wound_chance: [
          0.348508, 0.348315, 0.346364, 0.339811, 0.322516, 0.286805]}, {distance: 12, success: 0.339763,
        mean_swords: 7.467575, mean_hit_points_lost: 1.0, lost_turn: 0.169882, wound_chance: [
          0.339763, 0.339742, 0.339153, 0.336934, 0.328098, 0.303028]}], charge_outdoors: null,
    attack_swords: null, ranged_attack_swords: null}
- entry: characters/belfry-archer
  fields: {name: Belfry Archer, id: null, copies: 1, pieces: [card, standee, token], art: 💀🏹,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    role: monster, class: Skeleton, level: 2, hit_points: 5, armour_class: 1, move: 4, spell_points: null,
    attack: [yellow, orange], ranged_attack: [orange, red], undead: 2, charges: null, items: [],
    powers: [{name: High Perch, text: 'If it has not moved, it adds {yellow} to a ranged attack.'}],
    text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 1,
      mean: 1.833333, most: 3}, ranged_attack_swords: {least: 1, mean: 3.0, most: 5}}
- entry: items/sextons-bow
  fields: {name: Sexton’s Bow, id: null, copies: 1, pieces: [], art: 🏹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: weapon,
    level: 1, text: 'Against the undead, roll {red} in place of {yellow}.', attack: [yellow,
      orange, orange], ranged: true, power_attack: [], spell_cost: null, reroll: 1, charge_rerolls: 0,
    charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 2, mean: 3.166667, most: 5}, power_attack_swords: null, charge: []}
- entry: items/gravediggers-maul
  fields: {name: Gravedigger’s Maul, id: null, copies: 1, pieces: [], art: 🔨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The head has been loose for years.,
    show_derived: true, type: weapon, level: 2, text: null, attack: [orange, red], ranged: false,
    power_attack: [red, blue, special], spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 0,
    outdoors_only: false}
  derived: {attack_swords: {least: 1, mean: 3.0, most: 5}, power_attack_swords: {least: 2, mean: 4.0,
      most: 6}, charge: []}
- entry: items/dawn-peal
  fields: {name: Dawn Peal, id: null, copies: 1, pieces: [], art: ☀️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: spell,
    level: 3, text: 'Attack each undead monster in your room. Add {yellow} if you have not moved.',
    attack: [orange, blue], ranged: true, power_attack: [], spell_cost: 3, reroll: 0, charge_rerolls: 0,
    charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 3, mean: 3.666667, most: 5}, power_attack_swords: null, charge: []}
- entry: items/falling-bell
  fields: {name: Falling Bell, id: null, copies: 1, pieces: [], art: 🔔💥, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It rings once., show_derived: true,
    type: trap, level: 1, text: 'It attacks whoever enters its space. If {special} shows a star,
      they also lose their next turn.', attack: [red, red, special], ranged: null, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 0, mean: 3.333333, most: 6}, power_attack_swords: null, charge: []}
files:
  cards.pdf:
    pieces: 6
    words: >-
      the bellfounder s crypt sister orla cleric belfry archer skeleton high perch if it has
      not moved adds to a ranged attack sexton bow against undead roll in place of gravedigger
      maul head been loose for years dawn peal each monster your room add you have falling bell
      rings once attacks whoever enters its space shows star they also lose their next turn
  standees.pdf:
    pieces: 2
    words: >-
      the bellfounder s crypt sister orla belfry archer
  tokens.pdf:
    pieces: 2
    words: >-
      the bellfounder s crypt sister orla belfry archer
