game: custom
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
custom: {spells: {label: $, fields: {school: {type: line, label: $}, effect: text}}}
spells: [{name: $, id: $, flavor: $, school: $, effect: $}]
maps:
  - name: $
    id: $
    flavor: $
    rules: $
    legend: [{letter: T, terrain: $, color: teal, label: $}]
    plan: "T.\n.."
