game: havokk
title: Raid on the Eyrie
entries:
- entry: characters/ketta-highstep
  fields: {name: Ketta Highstep, id: null, copies: 1, pieces: [card, standee, token], art: 👩🏽‍🦱🥚,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: medium, longest_side: null, table: null, hp: 18, move: 5, weight: null, role: Egg
      thief, flies: false, free_swimmer: false, equipped: [], carries: [], text: null, powers: [
      {name: Sure Grip, text: She may reroll one Vigor check in each climb.}]}
  derived: {size: medium, reach: 2, load: 0.0, load_range: [0.0, 0.0], move: 5, swim: 3, fall_damage: {
      3-5: 6, 6-9: 9}, holds: [], move_by_load: [{up_to: 20.0, move: 5}, {up_to: 50.0, move: 4},
      {up_to: 100.0, move: 3}]}
- entry: characters/old-marl
  fields: {name: Old Marl, id: null, copies: 1, pieces: [card, standee, token], art: 🧙🏻‍♂️,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: medium, longest_side: null, table: null, hp: 14, move: 5, weight: null, role: Wind
      caller, flies: false, free_swimmer: false, equipped: [], carries: [], text: null, powers: [
      {name: Downdraught, text: 'As an action, bring a flyer that he sees 2 units lower.'}]}
  derived: {size: medium, reach: 2, load: 0.0, load_range: [0.0, 0.0], move: 5, swim: 3, fall_damage: {
      3-5: 5, 6-9: 7}, holds: [], move_by_load: [{up_to: 20.0, move: 5}, {up_to: 50.0, move: 4},
      {up_to: 100.0, move: 3}]}
- entry: characters/midge
  fields: {name: Midge, id: null, copies: 1, pieces: [card, standee, token], art: 🧚🏻, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: tiny, longest_side: null, table: null, hp: 6, move: 5, weight: null, role: Lookout,
    flies: true, free_swimmer: false, equipped: [], carries: [], text: null, powers: [{name: Underwing,
        text: Large and colossal foes cannot attack her while she is next to them.}]}
  derived: {size: tiny, reach: 1, load: 0.0, load_range: [0.0, 0.0], move: 5, swim: 3, fall_damage: {
      3-5: 2, 6-9: 3}, holds: [], move_by_load: [{up_to: 20.0, move: 5}, {up_to: 50.0, move: 4},
      {up_to: 100.0, move: 3}]}
- entry: characters/ledge-skitter
  fields: {name: Ledge Skitter, id: null, copies: 1, pieces: [card, standee], art: 🦎, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: small, longest_side: null, table: null, hp: 7, move: 6, weight: null, role: Scavenger,
    flies: false, free_swimmer: false, equipped: [], carries: [], text: null, powers: [{name: Cling,
        text: It climbs with no check.}]}
  derived: {size: small, reach: 1, load: 0.0, load_range: [0.0, 0.0], move: 6, swim: 3, fall_damage: {
      3-5: 3, 6-9: 4}, holds: [], move_by_load: [{up_to: 20.0, move: 6}, {up_to: 50.0, move: 5},
      {up_to: 100.0, move: 3}]}
- entry: characters/scree-troll
  fields: {name: Scree Troll, id: null, copies: 1, pieces: [card, standee, token], art: 🧌, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: large, longest_side: null, table: null, hp: 36, move: 4, weight: null, role: Gatekeeper,
    flies: false, free_swimmer: false, equipped: [], carries: [], text: null, powers: [{name: Shove,
        text: 'A smaller foe that it hits is pushed 2 units, over an edge if there is one.'}]}
  derived: {size: large, reach: 3, load: 0.0, load_range: [0.0, 0.0], move: 4, swim: 2, fall_damage: {
      3-5: 12, 6-9: 18}, holds: [], move_by_load: [{up_to: 20.0, move: 4}, {up_to: 50.0, move: 3},
      {up_to: 100.0, move: 2}]}
- entry: characters/mother-gale
  fields: {name: Mother Gale, id: null, copies: 1, pieces: [card, standee, token], art: 🦅, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: colossal, longest_side: null, table: null, hp: 60, move: 8, weight: null, role: Queen
      of the eyrie, flies: true, free_swimmer: false, equipped: [], carries: [], text: null,
    powers: [{name: Snatch, text: 'She may lift a medium or smaller foe as she passes, and drop
          it on her next turn.'}]}
  derived: {size: colossal, reach: 4, load: 0.0, load_range: [0.0, 0.0], move: 8, swim: 4, fall_damage: {
      3-5: 20, 6-9: 30}, holds: [], move_by_load: [{up_to: 20.0, move: 8}, {up_to: 50.0, move: 6},
      {up_to: 100.0, move: 4}]}
- entry: wounds/graze
  fields: {name: Graze, id: null, copies: 12, pieces: [], art: 🩹, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, hp_lost: 1}
  derived: {}
- entry: wounds/wound
  fields: {name: Wound, id: null, copies: 8, pieces: [], art: 🩸, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, hp_lost: 5}
  derived: {}
- entry: wounds/deep-wound
  fields: {name: Deep Wound, id: null, copies: 6, pieces: [], art: 💔, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, hp_lost: 10}
  derived: {}
- entry: heights/aloft-1
  fields: {name: Aloft, id: aloft-1, copies: 6, pieces: [], art: 🪶, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, height: 1}
  derived: {}
- entry: heights/aloft-3
  fields: {name: Aloft, id: aloft-3, copies: 3, pieces: [], art: 🕊️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, height: 3}
  derived: {}
- entry: heights/aloft-6
  fields: {name: Aloft, id: aloft-6, copies: 2, pieces: [], art: ☁️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, height: 6}
  derived: {}
- entry: heights/aloft-10
  fields: {name: Aloft, id: aloft-10, copies: 2, pieces: [], art: 🌤️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, height: 10}
  derived: {}
files:
  cards.pdf:
    pieces: 6
    words: >-
      raid on the eyrie ketta highstep sure grip she may reroll one vigor check in each climb
      old marl downdraught as an action bring a flyer that he sees 2 units lower midge underwing
      large and colossal foes cannot attack her while is next to them ledge skitter cling it
      climbs with no scree troll shove smaller foe hits pushed over edge if there mother gale
      snatch lift medium or passes drop turn
  standees.pdf:
    pieces: 6
    words: >-
      raid on the eyrie ketta highstep old marl midge ledge skitter scree troll mother gale
  tokens.pdf:
    pieces: 44
    words: >-
      raid on the eyrie ketta highstep old marl midge scree troll mother gale graze wound deep
      aloft
