game: dnd
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
items: [{name: $, id: $, flavor: $, text: $}]
characters: [{name: $, id: $, flavor: $, class: $, hit_points: 8, items: [$], text: $, powers: [{name: $, text: $}]}]
maps:
  - name: $
    id: $
    flavor: $
    rules: $
    legend: [{letter: T, terrain: $, color: teal, label: $}]
    plan: "T.\n.."
