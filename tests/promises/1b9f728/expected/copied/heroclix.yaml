game: heroclix
title: Heroclix
entries:
- entry: innocents/doctor
  fields: {name: Doctor, id: null, copies: 1, pieces: [], art: 👨🏿‍⚕️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: characters/pier-hauler
  fields: {name: Pier Hauler, id: null, copies: 1, pieces: [card, dial, standee, token], art: null,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    points: [60], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Brute],
    team_abilities: [], improved_movement: [], improved_targeting: [], speed: [9 Charge, '8',
      '7'], attack: [10 Super Strength, '9', '9'], defense: ['17', '16', '16'], damage: ['3',
      '2', '2'], powers: [{name: Heave, text: Push a foe one square., slot: trait, grants: [],
        cost: null}], dial_size: null}
  derived: {clicks: 3, carry_sizes: [tiny], passengers: 1, carry_speed: [8, 7, 6], captor_speed: [
      6, 5, 4], destroy_clicks: [1], throw_range: 6, heavy_object_clicks: [1], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: bystanders/deckhand
  fields: {name: Deckhand, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      5], real_name: null, size: standard, movement: boot, range: 0, targets: 1, passenger: null,
    vehicle: false, indomitable: false, sharpshooter: false, keywords: [], team_abilities: [],
    improved_movement: [], improved_targeting: [], speed: ['5'], attack: ['7'], defense: ['14'],
    damage: ['1'], powers: [], autonomous: false}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [4], captor_speed: [
      2], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: reminders/innocents
  fields: {name: Innocents, id: innocents, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: innocents,
    text: null}
  derived: {}
files:
  cards.pdf:
    pieces: 2
    words: >-
      heroclix pier hauler brute heave push a foe one square innocents
  dials.pdf:
    pieces: 2
    words: >-
      heroclix pier hauler
  standees.pdf:
    pieces: 1
    words: >-
      heroclix pier hauler
  tokens.pdf:
    pieces: 3
    words: >-
      heroclix doctor pier hauler deckhand
