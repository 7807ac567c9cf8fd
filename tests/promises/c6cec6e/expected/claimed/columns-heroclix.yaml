game: heroclix
title: Columns heroclix
entries:
- entry: characters/clerk
  fields: {name: Clerk, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [20], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [],
    team_abilities: [], improved_movement: [], improved_targeting: [], speed: ['6'], attack: [
      '8'], defense: ['15'], damage: ['1'], powers: []}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [5], captor_speed: [
      3], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: objects/stool
  fields: {name: Stool, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    weight: light}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: innocents/baker
  fields: {name: Baker, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
files:
  cards.pdf:
    pieces: 1
    words: >-
      columns heroclix clerk
  tokens.pdf:
    pieces: 2
    words: >-
      stool baker
