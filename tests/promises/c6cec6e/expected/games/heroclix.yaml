game: heroclix
title: Lantern Quay
entries:
- entry: innocents/lamp-keeper
  fields: {name: Lamp Keeper, id: null, copies: 2, art: 🧔🔦, focus: null, fit: null, flavor: null,
    evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/nobody
  fields: {name: 'No', id: nobody, copies: 1, art: art/photo.jpg, focus: [0.3, 0.2], fit: cover,
    flavor: null, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/007
  fields: {name: '007', id: null, copies: 1, art: art/cutout.png, focus: null, fit: null, flavor: null,
    evasion: 9}
  derived: {move: 9, roll_needed: 9, capture_chance: 0.277778, max_from_center: 9}
- entry: innocents/ships-doctor
  fields: {name: Ship’s Doctor, id: null, copies: 1, art: 👨🏿‍⚕️, focus: null, fit: null, flavor: null,
    evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: treasures/brass-bell
  fields: {name: Brass Bell, id: null, copies: 1, art: art/gem.svg, focus: null, fit: contain,
    flavor: null, weight: heavy, points: 35}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: treasures/cafe-till
  fields: {name: Café Till, id: null, copies: 1, art: art/photo.webp, focus: [0.0, 0.0], fit: null,
    flavor: null, weight: light, points: null}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: objects/capstan
  fields: {name: Capstan, id: null, copies: 1, art: ⚓, focus: null, fit: null, flavor: null,
    weight: heavy}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: objects/oar
  fields: {name: Oar, id: null, copies: 1, art: null, focus: null, fit: null, flavor: Too long
      for a token., weight: light}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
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
- entry: characters/gull-rider
  fields: {name: Gull Rider, id: null, copies: 1, art: 🕊️, focus: null, fit: null, flavor: 'Chips
      first, questions later.', points: [40], starts: [], real_name: null, size: tiny, movement: wing,
    range: 0, targets: 1, passenger: 2, vehicle: false, indomitable: false, sharpshooter: false,
    keywords: [], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      '13', '12', '11', '10', '9', '8', '7', '6', '5', '4', '3', '2', '1'], attack: ['9', '9',
      '9', '9', '8', '8', '8', '8', '7', '7', '7', '7', '6'], defense: ['17', '17', '17', '17',
      '16', '16', '16', '16', '15', '15', '15', '15', '14'], damage: ['3', '3', '2', '2', '2',
      '2', '1', '1', '1', '1', '1', '1', '0'], powers: []}
  derived: {clicks: 13, carry_sizes: [tiny], passengers: 2, carry_speed: [11, 10, 9, 8, 7, 6,
      5, 4, 3, 2, 1, 0, 0], captor_speed: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0], destroy_clicks: [
      1, 2], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [MOVE, CLOSE, RANGE,
      Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object, RANGE Object,
      Hide], starts_with_leadership: false}
- entry: characters/tugboat
  fields: {name: Tugboat, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [60], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: 1, vehicle: true, indomitable: false, sharpshooter: false, keywords: [], team_abilities: [],
    improved_movement: [], improved_targeting: [], speed: ['8', '6'], attack: ['-', '-'], defense: [
      '16', '15'], damage: ['2', '1'], powers: []}
  derived: {clicks: 2, carry_sizes: [tiny, standard], passengers: 1, carry_speed: [7, 5], captor_speed: null,
    destroy_clicks: [], throw_range: null, heavy_object_clicks: [], inherent_abilities: [MOVE,
      CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy], starts_with_leadership: false}
- entry: characters/dawn-heron
  fields: {name: Dawn Heron, id: null, copies: 1, art: 🥷🪶, focus: null, fit: null, flavor: null,
    points: [65], starts: [], real_name: null, size: standard, movement: boot, range: 4, targets: 2,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [],
    team_abilities: [], improved_movement: [], improved_targeting: [], speed: [9 Stealth, 8
        Stealth, 8 Stealth, '7', '7'], attack: [11 Incapacitate, 10 Incapacitate, '10', '9',
      '9'], defense: [17 Combat Reflexes, 17 Combat Reflexes, '16', '16', '15'], damage: [2
        Outwit, 2 Outwit, '2', '2', '1'], powers: []}
  derived: {clicks: 5, carry_sizes: [tiny], passengers: 1, carry_speed: [8, 7, 7, 6, 6], captor_speed: [
      6, 5, 5, 4, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: scenarios/low-water
  fields: {name: Low Water, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    mode: scenario, text: Carry **two** bystanders to the slipway., teams: [{name: Smugglers,
        figures: [{character: Baron Bilge, name: null, count: 1, leadership: null}, {character: quay-titan,
            name: null, count: 2, leadership: null}, {character: null, name: Lookout, count: 1,
            leadership: true}], objects: 0}, {name: null, figures: [{character: null, name: null,
            count: 3, leadership: null}], objects: 0}], innocents: [Lamp Keeper, nobody, Magician]}
  derived: {innocents: 11, by_evasion: {'3': 3, '4': 4, '5': 4}, by_team: [{name: Smugglers,
        figures: 4, objects: 0, leaders: 4, innocents: 8}, {name: null, figures: 3, objects: 0,
        leaders: 0, innocents: 3}]}
- entry: scenarios/fair-day
  fields: {name: Fair Day, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    mode: regular, text: null, teams: [{name: Ebb, figures: [], objects: 2}, {name: Flood, figures: [],
        objects: 1}], innocents: []}
  derived: {innocents: 3, by_evasion: {'3': 0, '4': 1, '5': 1, '9': 1}, by_team: [{name: Ebb,
        figures: 0, objects: 2, leaders: 0, innocents: 2}, {name: Flood, figures: 0, objects: 1,
        leaders: 0, innocents: 1}]}
- entry: reminders/innocents
  fields: {name: Innocents, id: innocents, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: innocents, text: null}
  derived: {}
- entry: reminders/carry
  fields: {name: Carry, id: carry, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: carry, text: Ask before lifting a friend.}
  derived: {}
- entry: reminders/inherent-abilities
  fields: {name: Inherent Abilities, id: inherent-abilities, copies: 1, art: null, focus: null,
    fit: null, flavor: null, rule: inherent-abilities, text: null}
  derived: {}
- entry: reminders/markup
  fields: {name: Markup, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: '**Bold**, *italic*, ***both***, 2*3*4, \*starred\*, \{braced\}, back\\slash.


      <b>Tags</b> and {{ jinja }} stay, and so does {gem}. Привет, κόσμε.'}
  derived: {}
- entry: reminders/symbols
  fields: {name: Symbols, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: '{attack} {damage} {defense} {life} {move} {range} {speed} {target} {trait}
      {action} {height} {sight} {boot} {wing} {dolphin} {vehicle} {passenger} {climb} {fall}
      {reach} {swim} {hex} {innocent} {captured} {treasure} {light} {heavy} {load} {throw} {die}
      {dice} {die1} {die2} {die3} {die4} {die5} {die6} {blank} {sword} {swords} {shield} {skull}
      {fire} {magic} {star} {next} {yes} {no} and no more.'}
  derived: {}
files:
  cards.pdf:
    pieces: 11
    words: >-
      lantern quay lamp keeper no titan odile marsh brute dockers chain swing knock back by
      3 squares whoever it hits barnacles hard to spot at low tide gull rider chips first questions
      later tugboat dawn heron water carry two bystanders the slipway smugglers lookout fair
      day ebb flood innocents ask before lifting a friend inherent abilities markup bold italic
      both 2 4 starred braced slash tags and jinja stay so does привет κόσμε symbols more
  tokens.pdf:
    pieces: 9
    words: >-
      lamp keeper no 007 ship s doctor brass bell café till capstan oar
