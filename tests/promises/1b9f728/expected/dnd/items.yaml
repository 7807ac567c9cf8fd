game: dnd
title: Thornwood Treasure
entries:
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
- entry: items/hare-hide-boots
  fields: {name: Hare-Hide Boots, id: null, copies: 1, pieces: [], art: 🥾, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: artifact,
    level: null, text: 'When you charge, advance up to 2 spaces before your first roll.', attack: [],
    ranged: null, power_attack: [], spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 2,
    outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: [{distance: 1, success: 0.833333,
        mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667, wound_chance: [0.416667,
          0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.416667, wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 3,
        success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667,
        wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 4, success: 0.777778,
        mean_swords: 0.678571, mean_hit_points_lost: 1.0, lost_turn: 0.388889, wound_chance: [
          0.458333, 0.069444, 0.0, 0.0, 0.0, 0.0]}, {distance: 5, success: 0.703704, mean_swords: 1.100877,
        mean_hit_points_lost: 1.0, lost_turn: 0.351852, wound_chance: [0.505401, 0.188272, 0.054012,
          0.023148, 0.003858, 0.0]}, {distance: 6, success: 0.632716, mean_swords: 1.780488,
        mean_hit_points_lost: 1.0, lost_turn: 0.316358, wound_chance: [0.532407, 0.320902, 0.167438,
          0.080761, 0.021176, 0.003429]}, {distance: 7, success: 0.575103, mean_swords: 2.569469,
        mean_hit_points_lost: 1.0, lost_turn: 0.287551, wound_chance: [0.527263, 0.415381, 0.290962,
          0.162113, 0.060814, 0.017109]}, {distance: 8, success: 0.51989, mean_swords: 3.367854,
        mean_hit_points_lost: 1.0, lost_turn: 0.259945, wound_chance: [0.502915, 0.453361, 0.36585,
          0.240303, 0.1207, 0.047397]}, {distance: 9, success: 0.470679, mean_swords: 4.141348,
        mean_hit_points_lost: 1.0, lost_turn: 0.23534, wound_chance: [0.465856, 0.44513, 0.392271,
          0.298673, 0.186782, 0.094701]}, {distance: 10, success: 0.427641, mean_swords: 4.943331,
        mean_hit_points_lost: 1.0, lost_turn: 0.21382, wound_chance: [0.42629, 0.417481, 0.389753,
          0.331376, 0.244008, 0.152471]}, {distance: 11, success: 0.391804, mean_swords: 5.783516,
        mean_hit_points_lost: 1.0, lost_turn: 0.195902, wound_chance: [0.391611, 0.388546, 0.375619,
          0.343159, 0.284843, 0.209694]}, {distance: 12, success: 0.365312, mean_swords: 6.554017,
        mean_hit_points_lost: 1.0, lost_turn: 0.182656, wound_chance: [0.365312, 0.364433, 0.359052,
          0.34324, 0.309667, 0.256134]}]}
- entry: items/acorn-ring
  fields: {name: Acorn Ring, id: null, copies: 1, pieces: [], art: 💍, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: artifact,
    level: null, text: 'Under open sky, reroll one die a turn.', attack: [], ranged: null, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 1, charge_head_start: 0, outdoors_only: true}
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
- entry: items/hunting-horn
  fields: {name: Hunting Horn, id: null, copies: 1, pieces: [], art: 📯, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: artifact,
    level: null, text: 'Sound it as you charge, and advance 1 space before your first roll.',
    attack: [], ranged: null, power_attack: [], spell_cost: null, reroll: 0, charge_rerolls: 0,
    charge_head_start: 1, outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: [{distance: 1, success: 0.833333,
        mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667, wound_chance: [0.416667,
          0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.416667, wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 3,
        success: 0.777778, mean_swords: 0.678571, mean_hit_points_lost: 1.0, lost_turn: 0.388889,
        wound_chance: [0.458333, 0.069444, 0.0, 0.0, 0.0, 0.0]}, {distance: 4, success: 0.703704,
        mean_swords: 1.100877, mean_hit_points_lost: 1.0, lost_turn: 0.351852, wound_chance: [
          0.505401, 0.188272, 0.054012, 0.023148, 0.003858, 0.0]}, {distance: 5, success: 0.632716,
        mean_swords: 1.780488, mean_hit_points_lost: 1.0, lost_turn: 0.316358, wound_chance: [
          0.532407, 0.320902, 0.167438, 0.080761, 0.021176, 0.003429]}, {distance: 6, success: 0.575103,
        mean_swords: 2.569469, mean_hit_points_lost: 1.0, lost_turn: 0.287551, wound_chance: [
          0.527263, 0.415381, 0.290962, 0.162113, 0.060814, 0.017109]}, {distance: 7, success: 0.51989,
        mean_swords: 3.367854, mean_hit_points_lost: 1.0, lost_turn: 0.259945, wound_chance: [
          0.502915, 0.453361, 0.36585, 0.240303, 0.1207, 0.047397]}, {distance: 8, success: 0.470679,
        mean_swords: 4.141348, mean_hit_points_lost: 1.0, lost_turn: 0.23534, wound_chance: [
          0.465856, 0.44513, 0.392271, 0.298673, 0.186782, 0.094701]}, {distance: 9, success: 0.427641,
        mean_swords: 4.943331, mean_hit_points_lost: 1.0, lost_turn: 0.21382, wound_chance: [
          0.42629, 0.417481, 0.389753, 0.331376, 0.244008, 0.152471]}, {distance: 10, success: 0.391804,
        mean_swords: 5.783516, mean_hit_points_lost: 1.0, lost_turn: 0.195902, wound_chance: [
          0.391611, 0.388546, 0.375619, 0.343159, 0.284843, 0.209694]}, {distance: 11, success: 0.365312,
        mean_swords: 6.554017, mean_hit_points_lost: 1.0, lost_turn: 0.182656, wound_chance: [
          0.365312, 0.364433, 0.359052, 0.34324, 0.309667, 0.256134]}, {distance: 12, success: 0.348508,
        mean_swords: 7.132103, mean_hit_points_lost: 1.0, lost_turn: 0.174254, wound_chance: [
          0.348508, 0.348315, 0.346364, 0.339811, 0.322516, 0.286805]}]}
- entry: items/wardens-blade
  fields: {name: Warden’s Blade, id: null, copies: 1, pieces: [], art: 🗡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Nine wardens have carried it. Eight
      gave it back., show_derived: true, type: weapon, level: null, text: Attack an adjacent
      monster., attack: [yellow, orange, red], ranged: false, power_attack: [], spell_cost: null,
    reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 1, mean: 3.5, most: 6}, power_attack_swords: null, charge: []}
- entry: items/splitting-axe
  fields: {name: Splitting Axe, id: null, copies: 1, pieces: [], art: 🪓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: weapon,
    level: null, text: 'Attack an adjacent monster. On a {star}, its Armour Class is 1 lower
      for this attack.', attack: [orange, blue, special], ranged: false, power_attack: [], spell_cost: null,
    reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 3, mean: 3.666667, most: 5}, power_attack_swords: null, charge: []}
- entry: items/yew-shortbow
  fields: {name: Yew Shortbow, id: null, copies: 1, pieces: [], art: 🏹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: weapon,
    level: null, text: Attack a monster that you can see and that is not adjacent., attack: [
      yellow, yellow, orange], ranged: true, power_attack: [], spell_cost: null, reroll: 1,
    charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 1, mean: 2.333333, most: 4}, power_attack_swords: null, charge: []}
- entry: items/rowan-staff
  fields: {name: Rowan Staff, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: weapon,
    level: null, text: 'Attack an adjacent monster, diagonals too. It is a **druid’s staff**,
      so its attack may follow a diagonal push.', attack: [yellow, orange], ranged: false, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 1, mean: 1.833333, most: 3}, power_attack_swords: null, charge: []}
- entry: items/bark-buckler
  fields: {name: Bark Buckler, id: null, copies: 1, pieces: [], art: 🛡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It still buds in spring., show_derived: true,
    type: armour, level: null, text: 'Once a round, when an attack would hurt you, roll the
      Special die. On a {star}, lose 1 Hit Point less.', attack: [], ranged: null, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: []}
- entry: items/nettle-tonic
  fields: {name: Nettle Tonic, id: null, copies: 1, pieces: [], art: 🧪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Stings going down. Stings rather
      more afterwards., show_derived: true, type: potion, level: null, text: 'Drink it as an
      action to regain **3 Hit Points**, then discard it.', attack: [], ranged: null, power_attack: [],
    spell_cost: null, reroll: 0, charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: []}
- entry: items/ember-dart
  fields: {name: Ember Dart, id: null, copies: 1, pieces: [], art: 🔥, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, type: spell,
    level: null, text: Spend **2 Spell Points** to attack a monster that you can see., attack: [
      red, red], ranged: true, power_attack: [], spell_cost: 2, reroll: 0, charge_rerolls: 0,
    charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: {least: 0, mean: 3.333333, most: 6}, power_attack_swords: null, charge: []}
- entry: items/moth-lantern
  fields: {name: Moth Lantern, id: null, copies: 1, pieces: [], art: 🏮, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The moths know where not to land.,
    show_derived: true, type: item, level: null, text: 'As an action, reveal every trap within
      2 spaces of you.', attack: [], ranged: null, power_attack: [], spell_cost: null, reroll: 0,
    charge_rerolls: 0, charge_head_start: 0, outdoors_only: false}
  derived: {attack_swords: null, power_attack_swords: null, charge: []}
files:
  cards.pdf:
    pieces: 12
    words: >-
      thornwood treasure ram s girdle once in each charge reroll one die hare hide boots when
      you advance up to 2 spaces before your first roll acorn ring under open sky a turn hunting
      horn sound it as and 1 space warden blade nine wardens have carried eight gave back attack
      an adjacent monster splitting axe on its armour class is lower for this yew shortbow that
      can see not rowan staff diagonals too druid so may follow diagonal push bark buckler still
      buds spring round would hurt the special lose hit point less nettle tonic stings going
      down rather more afterwards drink action regain 3 points then discard ember dart spend
      spell moth lantern moths know where land reveal every trap within of
