game: dnd
title: Thornwood Monsters
entries:
- entry: characters/bramble-tusker
  fields: {name: Bramble Tusker, id: null, copies: 1, pieces: [], art: 🐗, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: monster,
    class: Beast, level: 2, hit_points: 6, armour_class: 1, move: 5, spell_points: null, attack: [
      yellow, red], ranged_attack: [], undead: 0, charges: true, items: [], powers: [{name: Bristles,
        text: Whoever pushes it loses 1 Hit Point.}], text: null}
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
    attack_swords: {least: 0, mean: 2.166667, most: 4}, ranged_attack_swords: null}
- entry: characters/barrow-bull
  fields: {name: Barrow Bull, id: null, copies: 1, pieces: [], art: 🐂, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: monster,
    class: Undead, level: 3, hit_points: 9, armour_class: 2, move: 4, spell_points: null, attack: [
      orange, red], ranged_attack: [], undead: 0, charges: true, items: [], powers: [{name: Trample,
        text: A hero that it pushes drops an item.}], text: null}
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
    attack_swords: {least: 1, mean: 3.0, most: 5}, ranged_attack_swords: null}
- entry: characters/cellar-rat
  fields: {name: Cellar Rat, id: null, copies: 1, pieces: [], art: 🐀, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: There is never just the one., show_derived: true,
    role: monster, class: Vermin, level: 1, hit_points: 1, armour_class: 0, move: 6, spell_points: null,
    attack: [yellow, yellow], ranged_attack: [], undead: 0, charges: null, items: [], powers: [
      {name: Swarm, text: Add 1 sword for each other rat next to the target.}], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 0,
      mean: 1.0, most: 2}, ranged_attack_swords: null}
- entry: characters/toll-goblin
  fields: {name: Toll Goblin, id: null, copies: 1, pieces: [], art: 👺, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: monster,
    class: Raider, level: 1, hit_points: 3, armour_class: 1, move: 5, spell_points: null, attack: [
      yellow, orange, special], ranged_attack: [], undead: 0, charges: null, items: [], powers: [
      {name: Pay Up, text: 'On a {star}, it takes an item from the target. Defeat it to get
          the item back.'}], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 1,
      mean: 1.833333, most: 3}, ranged_attack_swords: null}
- entry: characters/gloom-weaver
  fields: {name: Gloom Weaver, id: null, copies: 1, pieces: [], art: 🕷️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: monster,
    class: Vermin, level: 2, hit_points: 4, armour_class: 1, move: 5, spell_points: null, attack: [
      orange, orange, special], ranged_attack: [], undead: 0, charges: null, items: [], powers: [
      {name: Web, text: 'On a {star}, the target cannot move or charge on its next turn.'}],
    text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 2,
      mean: 2.666667, most: 4}, ranged_attack_swords: null}
- entry: characters/bog-walker
  fields: {name: Bog Walker, id: null, copies: 1, pieces: [], art: 🧟, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: monster,
    class: Undead, level: 2, hit_points: 6, armour_class: 1, move: 3, spell_points: null, attack: [
      red, red], ranged_attack: [], undead: 0, charges: null, items: [], powers: [{name: Rises
          Again, text: 'The first time it is defeated, roll the Special die. On a {star}, it
          stays with 1 Hit Point.'}], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 0,
      mean: 3.333333, most: 6}, ranged_attack_swords: null}
- entry: characters/old-greenfang
  fields: {name: Old Greenfang, id: null, copies: 1, pieces: [], art: 🐉, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The forest grew up around its nap.,
    show_derived: true, role: monster, class: Dragon, level: 3, hit_points: 14, armour_class: 3,
    move: 4, spell_points: null, attack: [red, orange, blue], ranged_attack: [], undead: 0,
    charges: null, items: [], powers: [{name: Briar Breath, text: 'Instead of moving, it attacks
          every hero in a straight line of 3 spaces.'}], text: null}
  derived: {can_charge: false, charge: [], charge_outdoors: null, attack_swords: {least: 3,
      mean: 5.333333, most: 8}, ranged_attack_swords: null}
files:
  cards.pdf:
    pieces: 7
    words: >-
      thornwood monsters bramble tusker beast bristles whoever pushes it loses 1 hit point barrow
      bull undead trample a hero that drops an item cellar rat there is never just the one vermin
      swarm add sword for each other next to target toll goblin raider pay up on takes from
      defeat get back gloom weaver web cannot move or charge its turn bog walker rises again
      first time defeated roll special die stays with old greenfang forest grew around nap dragon
      briar breath instead of moving attacks every in straight line 3 spaces
