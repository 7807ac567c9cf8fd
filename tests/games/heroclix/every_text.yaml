game: heroclix
title: $
reminders: [{name: $, id: $, flavor: $, text: $}]
innocents: [{name: $, id: $, flavor: $, evasion: 4}]
treasures: [{name: $, text: $, id: $, flavor: $}]
objects: [{name: $, text: $, id: $, flavor: $, weight: light}]
characters: [{name: $, id: $, flavor: $, points: 50, real_name: $, keywords: [$], team_abilities: [$],
  improved_movement: [$], improved_targeting: [$], powers: [{name: $, text: $}],
  speed: [8], attack: [9], defense: [16], damage: [2]}]
bystanders: [{name: $, id: $, flavor: $, real_name: $, keywords: [$], team_abilities: [$],
  improved_movement: [$], improved_targeting: [$], powers: [{name: $, text: $}],
  speed: 8, attack: 9, defense: 16, damage: 2}]
scenarios: [{name: $, id: $, flavor: $, text: $, innocents: [$], win: $, map: $, needs: [{piece: $}], pieces: [card, page],
  teams: [{name: $, figures: [{character: $}, {name: $}]}, {figures: 4}]}]
booklets: [{name: $, id: $, flavor: $, subtitle: $, text: $}]
maps:
  - name: $
    id: $
    flavor: $
    rules: $
    legend: [{letter: T, terrain: $, color: teal, label: $}]
    plan: "T.\n.."
