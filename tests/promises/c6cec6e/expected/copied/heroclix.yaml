game: heroclix
title: Heroclix
entries:
- entry: innocents/lamp-keeper
  fields: {name: Lamp Keeper, id: null, copies: 1, art: 🧔🔦, focus: null, fit: null, flavor: null,
    evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: treasures/brass-bell
  fields: {name: Brass Bell, id: null, copies: 1, art: art/gem.svg, focus: null, fit: contain,
    flavor: null, weight: heavy, points: 35}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: characters/quay-titan
  fields: {name: Quay Titan, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [145, 75], starts: [1, 3], real_name: Odile Marsh, size: giant, movement: dolphin,
    range: 7, targets: 2, passenger: null, vehicle: false, indomitable: true, sharpshooter: true,
    keywords: [Brute, Dockers], team_abilities: [Night Watch], improved_movement: [hindering,
      rigging], improved_targeting: [elevated], speed: [10 Charge, 10 Charge, 9 Hypersonic Speed,
      8 Flurry, '-'], attack: [11 Super Strength, 11 Blades/Claws/Fangs, 10 special, '9', '-'],
    defense: [18 Invulnerability, 17 Toughness, '17', 16 Regeneration, '-'], damage: [4 Leadership,
      '3', 3 Probability Control, '2', '-'], powers: [{name: Chain Swing, text: Knock back by
          **3** squares whoever it hits., slot: attack, grants: [Quake, STOP], cost: null},
      {name: Barnacles, text: Hard to spot at low tide., slot: trait, grants: [Stealth], cost: 15}]}
  derived: {clicks: 4, carry_sizes: [tiny, standard], passengers: 1, carry_speed: [9, 9, 8,
      7], captor_speed: [7, 7, 6, 5], destroy_clicks: [1, 2, 3], throw_range: 7, heavy_object_clicks: [
      1], inherent_abilities: [MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy,
      Object Pick Up, CLOSE Object, RANGE Object], starts_with_leadership: true}
- entry: scenarios/low-water
  fields: {name: Low Water, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    mode: scenario, text: Carry **two** bystanders to the slipway., teams: [{name: Smugglers,
        figures: [{character: Baron Bilge, name: null, count: 1, leadership: null}, {character: quay-titan,
            name: null, count: 2, leadership: null}, {character: null, name: Lookout, count: 1,
            leadership: true}], objects: 0}, {name: null, figures: [{character: null, name: null,
            count: 3, leadership: null}], objects: 0}], innocents: [Lamp Keeper]}
  derived: {innocents: 11, by_evasion: {'3': 11}, by_team: [{name: Smugglers, figures: 4, objects: 0,
        leaders: 4, innocents: 8}, {name: null, figures: 3, objects: 0, leaders: 0, innocents: 3}]}
- entry: reminders/innocents
  fields: {name: Innocents, id: innocents, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: innocents, text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      heroclix lamp keeper quay titan odile marsh brute dockers chain swing knock back by 3
      squares whoever it hits barnacles hard to spot at low tide water carry two bystanders
      the slipway smugglers lookout innocents
  tokens.pdf:
    pieces: 2
    words: >-
      lamp keeper brass bell
