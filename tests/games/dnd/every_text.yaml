game: dnd
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
items: [{name: $, id: $, flavor: $, text: $}]
characters: [{name: $, id: $, flavor: $, class: $, hit_points: 8, items: [$], text: $, powers: [{name: $, text: $}]}]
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
