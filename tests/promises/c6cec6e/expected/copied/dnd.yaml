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
      HIT POINTS | 9 | ARMOUR | 3 | MOVE | 4 | SPELL PTS | 1 | ATTACK | 3–5 swords, mean 3.7
      | D&D Board Game | O B | Wader. Shallow water never slows her. | She starts beside the
      punt. | Items: Otter Belt, Reed Stilts, Hunting Horn | CHARGE BY DISTANCE | 1 2 3 4 5
      6 7 8 9 10 11 12 | 97 97 95 93 89 86 83 79 76 72 70 68 | 1.5 1.5 1.7 2.1 2.8 3.7 4.5 5.2
      6.0 6.9 7.6 8.2 | OUTDOORS | 97 97 97 97 95 93 89 86 83 79 76 72 | 1.5 1.5 1.5 1.5 1.7
      2.1 2.8 3.7 4.5 5.2 6.0 6.9 | % success · mean swords if so · mean HP lost: 1.0 | Fighter:
      the swords include your +1. | Charge die: 0 1 1 2 2 3 (suggested) | Dnd | WENNA SEDGE
      | Hero · Fighter | 2 | LEVEL | 3–9 swords, mean 5.8 | Y O R B | EEL SPEAR | Weapon | Blank
      Charge die | Swords | Each skull | Star | Shout “Charge!” at a target down a straight,
      empty | path. Open doors are fine. | Roll the Charge die, advance that far and lay the
      next | attack die. Repeat. | YYROOB | On reaching the target or laying all 6, take its
      space | and push it to any adjacent one, diagonals too. Traps | go off for both. | Roll
      the laid dice, Special and Skull. An attack action | may follow, unless you pushed diagonally
      and have | no druid’s staff. | Fighter: +1 sword. Rogue: no Sneaking through | monsters.
      Druid: outdoors, also diagonally and through | trees and bushes. | stop and lose 1 HP
      | damage, less Armour Class | lose 1 HP, armour or not | target loses its next turn |
      CHARGE | Instead of a move action | Dist. Success With a | reroll | Mean | swords | Mean
      HP | lost | Loses a | turn | 1 83% 97% 0.5 1.00 42% | 2 78% 95% 0.7 1.00 39% | 3 70% 93%
      1.1 1.00 35% | 4 63% 89% 1.8 1.00 32% | 5 58% 86% 2.6 1.00 29% | 6 52% 83% 3.4 1.00 26%
      | 7 47% 79% 4.1 1.00 24% | 8 43% 76% 4.9 1.00 21% | 9 39% 72% 5.8 1.00 20% | 10 37% 70%
      6.6 1.00 18% | 11 35% 68% 7.1 1.00 17% | 12 34% 67% 7.5 1.00 17% | Distance counts the
      target’s space. Swords are for a success, | before armour; a fighter adds 1. The lost
      turn is the target’s. | CHARGE ODDS | With no class or items | D & DBOARDGAME | DND
