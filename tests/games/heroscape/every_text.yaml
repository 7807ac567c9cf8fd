game: heroscape
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
generals: [{name: $, color: red}]
characters: [{name: $, id: $, flavor: $, life: 1, move: 5, range: 1, attack: 2, defense: 2, powers: [{name: $, text: $}],
  identity: $, pieces: [card, army-card], general: $, species: $, class: $, personality: $}]
objects: [{name: $, id: $, flavor: $, life: 2, defense: 2, size: small, pieces: [card, army-card, footprint], powers: [{name: $, text: $}]}]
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
