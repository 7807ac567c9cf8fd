game: heroclix
title: Harbour District
entries:
- entry: characters/harbour-colossus
  fields: {name: Harbour Colossus, id: null, copies: 1, pieces: [], art: 🗿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      140, 70], starts: [1, 4], real_name: null, size: giant, movement: boot, range: 0, targets: 1,
    passenger: 2, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Brute,
      Armor], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [10
        Charge, 10 Charge, '9', 9 Charge, 8 Flurry, 7 Flurry, '7'], attack: [11 Super Strength,
      11 Super Strength, 10 Super Strength, 10 special, 10 special, '9', '9'], defense: [18
        Invulnerability, 17 Invulnerability, 17 Toughness, 17 Toughness, 16 Toughness, '16',
      '15'], damage: [4 Leadership, 4 Leadership, '3', '3', '3', '2', '2'], powers: [{name: Anchor
          Swing, text: 'Quake. Whoever it hits is knocked back 3 squares, and drops any object
          that it holds.', slot: attack, grants: [Quake], cost: null}], dial_size: null}
  derived: {clicks: 7, carry_sizes: [tiny, standard, giant], passengers: 2, carry_speed: [8,
      8, 7, 7, 6, 5, 5], captor_speed: [7, 7, 6, 6, 5, 4, 4], destroy_clicks: [1, 2, 3, 4, 5],
    throw_range: 6, heavy_object_clicks: [1, 2, 3], inherent_abilities: [MOVE, CLOSE, RANGE,
      Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object, RANGE Object],
    starts_with_leadership: true}
- entry: characters/captain-beacon
  fields: {name: Captain Beacon, id: null, copies: 1, pieces: [], art: 🦸🏾‍♀️🔦, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    points: [110], starts: [], real_name: Imara Voss, size: standard, movement: wing, range: 7,
    targets: 1, passenger: null, vehicle: false, indomitable: true, sharpshooter: false, keywords: [
      Harbour Watch], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      10 Running Shot, 10 Running Shot, 9 Running Shot, '9', '8', '8'], attack: [11 Pulse Wave,
      11 Pulse Wave, '10', '10', '9', '9'], defense: [18 Energy Shield/Deflection, 17 Energy
        Shield/Deflection, 17 Energy Shield/Deflection, '17', '16', '16'], damage: [3 Leadership,
      3 Leadership, '3', '2', '2', '2'], powers: [{name: Guiding Light, text: Adjacent friends
          ignore Stealth., slot: trait, grants: [], cost: null}], dial_size: null}
  derived: {clicks: 6, carry_sizes: [tiny, standard], passengers: 1, carry_speed: [9, 9, 8,
      8, 7, 7], captor_speed: [7, 7, 6, 6, 5, 5], destroy_clicks: [1, 2, 3], throw_range: 7,
    heavy_object_clicks: [], inherent_abilities: [MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy,
      RANGE Destroy, Object Pick Up, CLOSE Object, RANGE Object, Hide], starts_with_leadership: true}
- entry: characters/night-heron
  fields: {name: Night Heron, id: null, copies: 1, pieces: [], art: 🥷🪶, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      65], starts: [], real_name: null, size: standard, movement: boot, range: 4, targets: 2,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Harbour
        Watch, Spy], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      9 Stealth, 8 Stealth, 8 Stealth, '7', '7'], attack: [11 Incapacitate, 10 Incapacitate,
      '10', '9', '9'], defense: [17 Combat Reflexes, 17 Combat Reflexes, '16', '16', '15'],
    damage: [2 Outwit, 2 Outwit, '2', '2', '1'], powers: [], dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [8, 7, 7, 6, 6], captor_speed: [
      6, 5, 5, 4, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/riptide
  fields: {name: Riptide, id: null, copies: 1, pieces: [], art: 🧜🏽‍♀️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      80], starts: [], real_name: Nerea Salt, size: standard, movement: dolphin, range: 5, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Harbour
        Watch], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      9 Force Blast, 9 Force Blast, '8', '8', '7', '7'], attack: [10 special, 10 special, 10
        special, '9', '9', '8'], defense: [17 Barrier, 17 Barrier, '16', '16', 15 Regeneration,
      15 Regeneration], damage: ['3', '3', '2', '2', '2', '2'], powers: [{name: Undertow, text: 'After
          a hit, pull the target 2 squares toward her, or 4 if she is in water.', slot: attack,
        grants: [], cost: null}], dial_size: null}
  derived: {clicks: 6, carry_sizes: [tiny], passengers: 1, carry_speed: [8, 8, 7, 7, 6, 6],
    captor_speed: [6, 6, 5, 5, 4, 4], destroy_clicks: [1, 2], throw_range: 6, heavy_object_clicks: [],
    inherent_abilities: [MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object
        Pick Up, CLOSE Object, RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/doc-tourniquet
  fields: {name: Doc Tourniquet, id: null, copies: 1, pieces: [], art: 👩🏻‍⚕️🩹, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    points: [35], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Harbour
        Watch], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      7 Sidestep, 7 Sidestep, '6', '6'], attack: ['9', '9', '8', '8'], defense: ['16', '16',
      '15', '15'], damage: [1 Support, 1 Support, 1 Support, '1'], powers: [], dial_size: null}
  derived: {clicks: 4, carry_sizes: [tiny], passengers: 1, carry_speed: [6, 6, 5, 5], captor_speed: [
      4, 4, 3, 3], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/rivet
  fields: {name: Rivet, id: null, copies: 1, pieces: [], art: 🤖🔧, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, points: [55], starts: [],
    real_name: null, size: standard, movement: boot, range: 0, targets: 1, passenger: null,
    vehicle: false, indomitable: false, sharpshooter: false, keywords: [Harbour Watch, Robot],
    team_abilities: [], improved_movement: [], improved_targeting: [], speed: ['7', '7', '6',
      '6', '5'], attack: [10 Super Strength, 9 Super Strength, '9', '8', '8'], defense: [17
        Toughness, 17 Toughness, 16 Toughness, '16', '15'], damage: ['3', '3', '2', '2', '2'],
    powers: [{name: Spare Parts, text: Regeneration., slot: trait, grants: [Regeneration], cost: 10}],
    dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [6, 6, 5, 5, 4], captor_speed: [
      4, 4, 3, 3, 2], destroy_clicks: [1, 2], throw_range: 6, heavy_object_clicks: [1, 2], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/patrol-launch
  fields: {name: Patrol Launch, id: null, copies: 1, pieces: [], art: 🚤, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      50], starts: [], real_name: null, size: standard, movement: dolphin, range: 6, targets: 1,
    passenger: 4, vehicle: true, indomitable: false, sharpshooter: false, keywords: [Harbour
        Watch], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      '12', '12', '10', '8', '6'], attack: ['9', '9', '8', '-', '-'], defense: [17 Toughness,
      17 Toughness, 16 Toughness, '15', '14'], damage: ['3', '2', '2', '-', '-'], powers: [],
    dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny, standard], passengers: 4, carry_speed: [9, 9, 7,
      5, 3], captor_speed: null, destroy_clicks: [1], throw_range: null, heavy_object_clicks: [],
    inherent_abilities: [MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy], starts_with_leadership: false}
- entry: characters/baron-bilge
  fields: {name: Baron Bilge, id: null, copies: 1, pieces: [], art: 🦹🏻‍♂️💰, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      95], starts: [], real_name: Otto Kray, size: standard, movement: boot, range: 6, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Wreckers],
    team_abilities: [], improved_movement: [], improved_targeting: [], speed: [8 Mind Control,
      8 Mind Control, '7', '7', '6', '6'], attack: ['11', '10', '10', '9', '9', '9'], defense: [
      18 Mastermind, 17 Mastermind, 17 Mastermind, '16', '16', '15'], damage: [3 special, 3
        special, 2 special, '2', '2', '2'], powers: [{name: Everyone Has a Price, text: Leadership
          and Perplex. Adjacent captors get +1 defense., slot: damage, grants: [Leadership,
          Perplex], cost: null}], dial_size: null}
  derived: {clicks: 6, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 7, 6, 6, 5, 5],
    captor_speed: [5, 5, 4, 4, 3, 3], destroy_clicks: [1, 2], throw_range: 6, heavy_object_clicks: [],
    inherent_abilities: [MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object
        Pick Up, CLOSE Object, RANGE Object, Hide], starts_with_leadership: true}
- entry: characters/madame-fog
  fields: {name: Madame Fog, id: null, copies: 1, pieces: [], art: 🧙🏼‍♀️☁️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      70], starts: [], real_name: null, size: standard, movement: boot, range: 6, targets: 2,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Wreckers,
      Mystical], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      8 Phasing/Teleport, 8 Phasing/Teleport, 8 Phasing/Teleport, '7', '7'], attack: [10 Smoke
        Cloud, 10 Smoke Cloud, '9', '9', '8'], defense: [17 Super Senses, 17 Super Senses, 16
        Super Senses, '16', '15'], damage: [2 Probability Control, 2 Probability Control, '2',
      '1', '1'], powers: [], dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 7, 7, 6, 6], captor_speed: [
      5, 5, 5, 4, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/old-eightarms
  fields: {name: Old Eightarms, id: null, copies: 1, pieces: [], art: 🐙, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      200, 100], starts: [1, 6], real_name: null, size: colossal, movement: dolphin, range: 0,
    targets: 3, passenger: null, vehicle: false, indomitable: true, sharpshooter: false, keywords: [
      Wreckers, Monster], team_abilities: [], improved_movement: [hindering, characters], improved_targeting: [],
    speed: [9 Plasticity, 9 Plasticity, 8 Plasticity, '8', '8', 8 Flurry, 7 Flurry, 7 Flurry,
      '6', '6'], attack: [12 Super Strength, 11 Super Strength, 11 Super Strength, '11', '10',
      10 Quake, 10 Quake, '9', '9', '8'], defense: [18 Impervious, 18 Impervious, 17 Impervious,
      17 Toughness, 17 Toughness, 17 Toughness, '16', '16', '15', '15'], damage: ['5', '4',
      '4', '4', '3', '3', '3', '3', '2', '2'], powers: [], dial_size: null}
  derived: {clicks: 10, carry_sizes: [tiny, standard, giant], passengers: 1, carry_speed: [
      8, 8, 7, 7, 7, 7, 6, 6, 5, 5], captor_speed: [6, 6, 5, 5, 5, 5, 4, 4, 3, 3], destroy_clicks: [
      1, 2, 3, 4, 5, 6, 7, 8], throw_range: 6, heavy_object_clicks: [1, 2, 3], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object], starts_with_leadership: false}
- entry: characters/wharf-rat
  fields: {name: Wharf Rat, id: null, copies: 1, pieces: [], art: 🐀, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      20], starts: [], real_name: null, size: tiny, movement: boot, range: 0, targets: 1, passenger: null,
    vehicle: false, indomitable: false, sharpshooter: false, keywords: [Wreckers, Animal], team_abilities: [],
    improved_movement: [], improved_targeting: [], speed: [8 Stealth, 7 Stealth, '7'], attack: [
      9 Poison, 8 Poison, '8'], defense: [16 Super Senses, '15', '14'], damage: ['1', '1', '1'],
    powers: [{name: Down the Drain, text: It always breaks away., slot: trait, grants: [], cost: null}],
    dial_size: null}
  derived: {clicks: 3, carry_sizes: [], passengers: 0, carry_speed: [8, 7, 7], captor_speed: [
      5, 4, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/deadeye-dunn
  fields: {name: Deadeye Dunn, id: null, copies: 1, pieces: [], art: 🤠🎯, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      60], starts: [], real_name: null, size: standard, movement: boot, range: 9, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: true, keywords: [Wreckers,
      Assassin], team_abilities: [], improved_movement: [], improved_targeting: [hindering],
    speed: ['7', '7', '6', '6', '6'], attack: [11 Precision Strike, 11 Precision Strike, '10',
      '9', '9'], defense: ['16', '16', '15', '15', '14'], damage: [2 Ranged Combat Expert, 2
        Ranged Combat Expert, 2 Ranged Combat Expert, '2', '1'], powers: [], dial_size: null}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [6, 6, 5, 5, 5], captor_speed: [
      4, 4, 3, 3, 3], destroy_clicks: [], throw_range: 9, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
files:
  cards.pdf:
    pieces: 12
    words: >-
      harbour district colossus brute armor anchor swing quake whoever it hits is knocked back
      3 squares and drops any object that holds captain beacon imara voss watch guiding light
      adjacent friends ignore stealth night heron spy riptide nerea salt undertow after a hit
      pull the target 2 toward her or 4 if she in water doc tourniquet rivet robot spare parts
      regeneration patrol launch baron bilge otto kray wreckers everyone has price leadership
      perplex captors get 1 defense madame fog mystical old eightarms monster wharf rat animal
      down drain always breaks away deadeye dunn assassin
