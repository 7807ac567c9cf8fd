game: heroclix
title: Spanish heroclix
entries:
- entry: innocents/nina
  fields: {name: Niña, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: characters/ciguena
  fields: {name: Cigüeña, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [50], starts: [], real_name: null, size: standard, movement: boot, range: 5, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [],
    team_abilities: [], improved_movement: [water], improved_targeting: [], speed: [9 Charge,
      8 Stealth], attack: [10 Poison, '9'], defense: [17 Toughness, '16'], damage: [3 Leadership,
      '2'], powers: []}
  derived: {clicks: 2, carry_sizes: [tiny], passengers: 1, carry_speed: [8, 7], captor_speed: [
      6, 5], destroy_clicks: [1], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: true}
files:
  cards.pdf:
    pieces: 1
    words: >-
      spanish heroclix cigüeña
  tokens.pdf:
    pieces: 1
    words: >-
      niña
