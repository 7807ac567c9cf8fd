game: heroclix
title: Midnight Carnival
entries:
- entry: characters/madame-mainspring
  fields: {name: Madame Mainspring, id: null, copies: 1, pieces: [card, dial, standee, token],
    art: 👩🏽‍🔧⚙️, focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null,
    show_derived: true, points: [50], starts: [], real_name: null, size: standard, movement: boot,
    range: 5, targets: 1, passenger: null, vehicle: false, indomitable: false, sharpshooter: false,
    keywords: [Carnival, Scientist], team_abilities: [], improved_movement: [], improved_targeting: [],
    speed: [7 Sidestep, 7 Sidestep, '6', '6', '5'], attack: [10 Incapacitate, 10 Incapacitate,
      '9', '9', '8'], defense: [17 Mastermind, 17 Mastermind, 16 Willpower, '16', '15'], damage: [
      2 special, 2 special, 2 Support, 1 Support, '1'], powers: [{name: Wind Them Up, text: 'POWER:
          Place a Tin Drummer adjacent, unless two are on the map.', slot: damage, grants: [],
        cost: null}], dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [6, 6, 5, 5, 4], captor_speed: [
      4, 4, 3, 3, 2], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/the-great-perhaps
  fields: {name: The Great Perhaps, id: null, copies: 1, pieces: [card, dial, standee, token],
    art: 🧙🏿‍♂️🎩, focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null,
    show_derived: true, points: [40], starts: [], real_name: null, size: standard, movement: boot,
    range: 6, targets: 1, passenger: null, vehicle: false, indomitable: false, sharpshooter: false,
    keywords: [Carnival, Mystical], team_abilities: [], improved_movement: [], improved_targeting: [],
    speed: [8 Phasing/Teleport, 8 Phasing/Teleport, 7 Stealth, 7 Stealth], attack: [10 Smoke
        Cloud, 9 Smoke Cloud, '9', '8'], defense: [17 Super Senses, 17 Super Senses, '16', '16'],
    damage: [2 Probability Control, 2 Probability Control, 2 Perplex, '1'], powers: [{name: Nothing
          Up My Sleeve, text: 'When an attack misses him, place a Paper Dove or a Hat Rabbit
          adjacent.', slot: trait, grants: [], cost: null}], dial_size: null}
  derived: {clicks: 4, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 7, 6, 6], captor_speed: [
      5, 5, 4, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/ringmistress-roar
  fields: {name: Ringmistress Roar, id: null, copies: 1, pieces: [card, dial, standee, token],
    art: 🤵🏻‍♀️🎪, focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null,
    show_derived: true, points: [45], starts: [], real_name: null, size: standard, movement: boot,
    range: 0, targets: 1, passenger: null, vehicle: false, indomitable: false, sharpshooter: false,
    keywords: [Carnival, Animal], team_abilities: [], improved_movement: [], improved_targeting: [],
    speed: [8 Charge, 8 Charge, '7', '7', '6'], attack: ['10', '10', 9 Precision Strike, 9 Precision
        Strike, '8'], defense: [17 Combat Reflexes, 16 Combat Reflexes, '16', '15', '15'], damage: [
      3 Leadership, 2 Leadership, 2 Empower, 2 Empower, '1'], powers: [{name: Top of the Bill,
        text: She starts the game with Old Marmalade adjacent., slot: trait, grants: [], cost: null}],
    dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 7, 6, 6, 5], captor_speed: [
      5, 5, 4, 4, 3], destroy_clicks: [1], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: true}
- entry: bystanders/tin-drummer
  fields: {name: Tin Drummer, id: null, copies: 2, pieces: [], art: 🤖, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [],
    real_name: null, size: standard, movement: boot, range: 0, targets: 1, passenger: null,
    vehicle: false, indomitable: false, sharpshooter: false, keywords: [], team_abilities: [],
    improved_movement: [], improved_targeting: [], speed: ['5'], attack: [9 Quake], defense: [
      15 Toughness], damage: [1 special], powers: [{name: Drum Roll, text: Adjacent friends
          get +1 attack on their first attack each turn., slot: damage, grants: [], cost: null}],
    autonomous: true}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [4], captor_speed: [
      2], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: bystanders/paper-dove
  fields: {name: Paper Dove, id: null, copies: 2, pieces: [], art: 🕊️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [],
    real_name: null, size: tiny, movement: wing, range: 3, targets: 2, passenger: null, vehicle: false,
    indomitable: false, sharpshooter: false, keywords: [], team_abilities: [], improved_movement: [],
    improved_targeting: [], speed: [10 Sidestep], attack: [8 Incapacitate], defense: [16 Super
        Senses], damage: ['0'], powers: [], autonomous: false}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [9], captor_speed: [
      7], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: bystanders/hat-rabbit
  fields: {name: Hat Rabbit, id: null, copies: 1, pieces: [], art: 🐇, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [],
    real_name: null, size: tiny, movement: boot, range: 0, targets: 1, passenger: null, vehicle: false,
    indomitable: false, sharpshooter: false, keywords: [], team_abilities: [], improved_movement: [],
    improved_targeting: [], speed: [7 Leap/Climb], attack: ['7'], defense: ['17'], damage: [
      '1'], powers: [{name: And Another, text: 'When it is KO’d, roll a die. On a 5 or 6, place
          it next to The Great Perhaps.', slot: trait, grants: [], cost: null}], autonomous: false}
  derived: {clicks: 1, carry_sizes: [], passengers: 0, carry_speed: [7], captor_speed: [4],
    destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [MOVE,
      CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: bystanders/old-marmalade
  fields: {name: Old Marmalade, id: null, copies: 1, pieces: [token, card], art: 🦁, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    points: [20], real_name: null, size: standard, movement: boot, range: 0, targets: 1, passenger: null,
    vehicle: false, indomitable: true, sharpshooter: false, keywords: [Animal], team_abilities: [],
    improved_movement: [], improved_targeting: [], speed: [8 Charge], attack: [10 Blades/Claws/Fangs],
    defense: [16 Toughness], damage: [2 Battle Fury], powers: [], autonomous: false}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [7], captor_speed: [
      5], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: objects/fairground-mallet
  fields: {name: Fairground Mallet, id: null, copies: 1, pieces: [], art: 🔨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: '**Ring the bell.** Whoever it hits in a close attack is knocked back 3 squares.',
    points: 5}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
files:
  cards.pdf:
    pieces: 4
    words: >-
      midnight carnival madame mainspring scientist wind them up power place a tin drummer adjacent
      unless two are on the map great perhaps mystical nothing my sleeve when an attack misses
      him paper dove or hat rabbit ringmistress roar animal top of bill she starts game with
      old marmalade
  dials.pdf:
    pieces: 6
    words: >-
      midnight carnival madame mainspring the great perhaps ringmistress roar
  standees.pdf:
    pieces: 3
    words: >-
      midnight carnival madame mainspring the great perhaps ringmistress roar
  tokens.pdf:
    pieces: 10
    words: >-
      midnight carnival madame mainspring the great perhaps ringmistress roar animal tin drummer
      drum roll adjacent friends get 1 attack on their first each turn paper dove hat rabbit
      and another when it is ko d a die 5 or 6 place next to old marmalade fairground mallet
      ring bell whoever hits in close knocked back 3 squares
