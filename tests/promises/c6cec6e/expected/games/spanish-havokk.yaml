game: havokk
title: Spanish havokk
entries:
- entry: items/punal
  fields: {name: Puñal, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: null, table: null, weight: 1.5 kg, slot: arma, both_hands: false,
    text: null, powers: []}
  derived: {size: null, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 7.5},
      {move: 75.0, at_least: 3.0}, {move: 50.0, at_least: 1.5}]}
- entry: characters/begona
  fields: {name: Begoña, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, hp: 11, move: 5, weight: 40 kg, role: null,
    flies: false, free_swimmer: false, equipped: [{item: Puñal, count: 1}], carries: [], text: null,
    powers: []}
  derived: {size: small, reach: 1, load: 3.75, move: 5, swim: 3, fall_damage: {3-5: 4, 6-9: 6},
    holds: [{item: Puñal, count: 1, equipped: true, load: 3.75}], move_by_load: [{up_to: 20.0,
        move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
files:
  cards.pdf:
    pieces: 2
    words: >-
      MOV. TOTAL | 7,5 | kg o más | MOV. ¾ | 3 | MOV. ½ | 1,5 | Heroes of Havokk | PESO CORPORAL
      NECESARIO · SUGERIDO | Spanish havokk | PUÑAL | Objeto · Ranura: arma | KG | MOV. | 5
      | NADO | ALCANCE | 1 | CARGA | 3,8 % | MOV. POR CARGA | sugerido ≤20 %: 5 ≤50 %: 4 ≤100
      %: 3 | DAÑO POR CAÍDA | según la altura 3–5: 4 PV 6–9: 6 PV 10+: | Equipo. Puñal (3,8
      %). | BEGOÑA | Pequeño · 40 kg | 11 | PV | HEROESOFHAVOKK | SPANISH HAVOKK
