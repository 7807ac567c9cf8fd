game: dnd
title: Thornwood Heroes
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
- entry: characters/osk-the-loud
  fields: {name: Osk the Loud, id: null, copies: 1, pieces: [], art: 🧔🪓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: hero,
    class: barbarian, level: null, hit_points: 9, armour_class: 1, move: 5, spell_points: null,
    attack: [], ranged_attack: [], undead: 0, charges: null, items: [Splitting Axe, Hunting
        Horn], powers: [{name: Thick Skull, text: 'Ignore the first {skull} you roll in each
          adventure.'}], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.416667, wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2,
        success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667,
        wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 3, success: 0.777778,
        mean_swords: 0.678571, mean_hit_points_lost: 1.0, lost_turn: 0.388889, wound_chance: [
          0.458333, 0.069444, 0.0, 0.0, 0.0, 0.0]}, {distance: 4, success: 0.703704, mean_swords: 1.100877,
        mean_hit_points_lost: 1.0, lost_turn: 0.351852, wound_chance: [0.505401, 0.188272, 0.054012,
          0.023148, 0.003858, 0.0]}, {distance: 5, success: 0.632716, mean_swords: 1.780488,
        mean_hit_points_lost: 1.0, lost_turn: 0.316358, wound_chance: [0.532407, 0.320902, 0.167438,
          0.080761, 0.021176, 0.003429]}, {distance: 6, success: 0.575103, mean_swords: 2.569469,
        mean_hit_points_lost: 1.0, lost_turn: 0.287551, wound_chance: [0.527263, 0.415381, 0.290962,
          0.162113, 0.060814, 0.017109]}, {distance: 7, success: 0.51989, mean_swords: 3.367854,
        mean_hit_points_lost: 1.0, lost_turn: 0.259945, wound_chance: [0.502915, 0.453361, 0.36585,
          0.240303, 0.1207, 0.047397]}, {distance: 8, success: 0.470679, mean_swords: 4.141348,
        mean_hit_points_lost: 1.0, lost_turn: 0.23534, wound_chance: [0.465856, 0.44513, 0.392271,
          0.298673, 0.186782, 0.094701]}, {distance: 9, success: 0.427641, mean_swords: 4.943331,
        mean_hit_points_lost: 1.0, lost_turn: 0.21382, wound_chance: [0.42629, 0.417481, 0.389753,
          0.331376, 0.244008, 0.152471]}, {distance: 10, success: 0.391804, mean_swords: 5.783516,
        mean_hit_points_lost: 1.0, lost_turn: 0.195902, wound_chance: [0.391611, 0.388546, 0.375619,
          0.343159, 0.284843, 0.209694]}, {distance: 11, success: 0.365312, mean_swords: 6.554017,
        mean_hit_points_lost: 1.0, lost_turn: 0.182656, wound_chance: [0.365312, 0.364433, 0.359052,
          0.34324, 0.309667, 0.256134]}, {distance: 12, success: 0.348508, mean_swords: 7.132103,
        mean_hit_points_lost: 1.0, lost_turn: 0.174254, wound_chance: [0.348508, 0.348315, 0.346364,
          0.339811, 0.322516, 0.286805]}], charge_outdoors: null, attack_swords: null, ranged_attack_swords: null}
- entry: characters/fenn-mosswick
  fields: {name: Fenn Mosswick, id: null, copies: 1, pieces: [], art: 🧝🌿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: hero,
    class: druid, level: null, hit_points: 6, armour_class: 2, move: 5, spell_points: 5, attack: [],
    ranged_attack: [], undead: 0, charges: null, items: [Rowan Staff, Acorn Ring], powers: [
      {name: Mend, text: 1 Spell Point heals 1 Hit Point.}], text: null}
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
          0.339763, 0.339742, 0.339153, 0.336934, 0.328098, 0.303028]}], charge_outdoors: [
      {distance: 1, success: 0.972222, mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.486111,
        wound_chance: [0.486111, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2, success: 0.953704,
        mean_swords: 0.694175, mean_hit_points_lost: 1.0, lost_turn: 0.476852, wound_chance: [
          0.569444, 0.092593, 0.0, 0.0, 0.0, 0.0]}, {distance: 3, success: 0.925926, mean_swords: 1.145,
        mean_hit_points_lost: 1.0, lost_turn: 0.462963, wound_chance: [0.674769, 0.263889, 0.081019,
          0.034722, 0.005787, 0.0]}, {distance: 4, success: 0.894033, mean_swords: 1.8458, mean_hit_points_lost: 1.0,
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
        wound_chance: [0.67464, 0.674604, 0.673536, 0.669496, 0.652695, 0.603884]}], attack_swords: null,
    ranged_attack_swords: null}
- entry: characters/pip-quickthorn
  fields: {name: Pip Quickthorn, id: null, copies: 1, pieces: [], art: 🥷🏹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: hero,
    class: rogue, level: null, hit_points: 5, armour_class: 2, move: 6, spell_points: null,
    attack: [], ranged_attack: [], undead: 0, charges: null, items: [Yew Shortbow, Hare-Hide
        Boots], powers: [{name: Light Step, text: 'Traps miss you on a {star}.'}], text: null}
  derived: {can_charge: true, charge: [{distance: 1, success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0,
        lost_turn: 0.416667, wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 2,
        success: 0.833333, mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667,
        wound_chance: [0.416667, 0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 3, success: 0.833333,
        mean_swords: 0.5, mean_hit_points_lost: 1.0, lost_turn: 0.416667, wound_chance: [0.416667,
          0.0, 0.0, 0.0, 0.0, 0.0]}, {distance: 4, success: 0.777778, mean_swords: 0.678571,
        mean_hit_points_lost: 1.0, lost_turn: 0.388889, wound_chance: [0.458333, 0.069444, 0.0,
          0.0, 0.0, 0.0]}, {distance: 5, success: 0.703704, mean_swords: 1.100877, mean_hit_points_lost: 1.0,
        lost_turn: 0.351852, wound_chance: [0.505401, 0.188272, 0.054012, 0.023148, 0.003858,
          0.0]}, {distance: 6, success: 0.632716, mean_swords: 1.780488, mean_hit_points_lost: 1.0,
        lost_turn: 0.316358, wound_chance: [0.532407, 0.320902, 0.167438, 0.080761, 0.021176,
          0.003429]}, {distance: 7, success: 0.575103, mean_swords: 2.569469, mean_hit_points_lost: 1.0,
        lost_turn: 0.287551, wound_chance: [0.527263, 0.415381, 0.290962, 0.162113, 0.060814,
          0.017109]}, {distance: 8, success: 0.51989, mean_swords: 3.367854, mean_hit_points_lost: 1.0,
        lost_turn: 0.259945, wound_chance: [0.502915, 0.453361, 0.36585, 0.240303, 0.1207, 0.047397]},
      {distance: 9, success: 0.470679, mean_swords: 4.141348, mean_hit_points_lost: 1.0, lost_turn: 0.23534,
        wound_chance: [0.465856, 0.44513, 0.392271, 0.298673, 0.186782, 0.094701]}, {distance: 10,
        success: 0.427641, mean_swords: 4.943331, mean_hit_points_lost: 1.0, lost_turn: 0.21382,
        wound_chance: [0.42629, 0.417481, 0.389753, 0.331376, 0.244008, 0.152471]}, {distance: 11,
        success: 0.391804, mean_swords: 5.783516, mean_hit_points_lost: 1.0, lost_turn: 0.195902,
        wound_chance: [0.391611, 0.388546, 0.375619, 0.343159, 0.284843, 0.209694]}, {distance: 12,
        success: 0.365312, mean_swords: 6.554017, mean_hit_points_lost: 1.0, lost_turn: 0.182656,
        wound_chance: [0.365312, 0.364433, 0.359052, 0.34324, 0.309667, 0.256134]}], charge_outdoors: null,
    attack_swords: null, ranged_attack_swords: null}
- entry: characters/ysolde-ashgrove
  fields: {name: Ysolde Ashgrove, id: null, copies: 1, pieces: [], art: 🧙‍♀️🔥, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    role: hero, class: wizard, level: null, hit_points: 5, armour_class: 1, move: 5, spell_points: 7,
    attack: [], ranged_attack: [], undead: 0, charges: null, items: [Ember Dart, Moth Lantern],
    powers: [{name: Blink, text: Spend 1 Spell Point to swap places with a hero you can see.}],
    text: null}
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
- entry: characters/brother-tam
  fields: {name: Brother Tam, id: null, copies: 1, pieces: [], art: 👨‍🦲🕯️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, role: hero,
    class: cleric, level: null, hit_points: 7, armour_class: 2, move: 4, spell_points: 5, attack: [],
    ranged_attack: [], undead: 0, charges: null, items: [Rowan Staff, Bark Buckler], powers: [
      {name: Vigil, text: Spend 2 Spell Points to give an adjacent hero 3 Hit Points.}], text: null}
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
files:
  cards.pdf:
    pieces: 6
    words: >-
      thornwood heroes maud ironbough fighter hold the line you cannot be pushed osk loud barbarian
      thick skull ignore first roll in each adventure fenn mosswick druid mend 1 spell point
      heals hit pip quickthorn rogue light step traps miss on a ysolde ashgrove wizard blink
      spend to swap places with hero can see brother tam cleric vigil 2 points give an adjacent
      3
