game: custom
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
custom: {spells: {label: $, fields: {school: {type: line, label: $}, effect: text}}}
spells: [{name: $, id: $, flavor: $, school: $, effect: $}]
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
