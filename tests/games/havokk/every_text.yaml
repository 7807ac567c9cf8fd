game: havokk
title: $
table: $
reminders: [{name: $, id: $, flavor: $, text: $}]
encumbrance: [{name: $, id: $, flavor: $, text: $}]
items: [{name: $, id: $, flavor: $, size: tiny, weight: 1 kg, table: $, slot: $, text: $, powers: [{name: $, text: $}]}]
characters: [{name: $, id: $, flavor: $, size: medium, hp: 9, weight: 70 kg, table: $, role: $, text: $,
  equipped: [{item: $}], carries: [{item: $}], powers: [{name: $, text: $}]}]
scenarios: [{name: $, id: $, flavor: $, text: $, win: $, map: $, needs: [{piece: $}], pieces: [card, page],
  teams: [{name: $, figures: [{character: $}, {name: $}]}]}]
booklets: [{name: $, id: $, flavor: $, subtitle: $, text: $}]
maps:
  - name: $
    id: $
    flavor: $
    rules: $
    legend: [{letter: T, terrain: $, color: teal, label: $}]
    plan: "T.\n.."
