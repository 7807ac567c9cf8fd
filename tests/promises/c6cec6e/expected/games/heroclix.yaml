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
      Carries 1, up to standard | Holding an Innocent | Destroys terrain | Light object | Heavy,
      click 1 | HeroClix | Range 7 2 targets · Swims · Indomitable · Sharpshooter | Charge 1–2
      Hypersonic Speed 3 Flurry 4 | Super Strength 1 Blades/Claws/Fangs 2 | Invulnerability
      1 Toughness 2 Regeneration 4 | Leadership 1 Probability Control 3 | Keywords: Brute, Dockers.
      Team: Night Watch. Improved Movement: | hindering, rigging. Improved Targeting: elevated.
      | Chain Swing (3). Knock back by 3 squares whoever it hits. | Grants Quake and STOP. |
      Barnacles (+15 pts). Hard to spot at low tide. Grants Stealth. | −1: 9 9 8 7 | −3: 7 7
      6 5 | clicks 1–3 | close +1, thrown 2, range 7 | close +2, thrown 3 | Lantern Quay | QUAY
      TITAN | Odile Marsh · Giant | 145 | POINTS | pts 145 75 | 1 2 3 4 5 | 10 10 9 8 KO | 11
      11 10 9 KO | 18 17 17 16 KO | 4 3 3 2 KO | Carries 2 wingless tiny | Range 0 1 target
      · Flight · Passenger:2 | Chips first, questions later. | −2 | −3 | clicks 1–2 | close
      +1, thrown 2, range 6 | GULL RIDER | Tiny | 40POINTS | 1 2 3 4 5 6 7 | 13 12 11 10 9 8
      7 | 9 9 9 9 8 8 8 | 17 17 17 17 16 16 16 | 3 3 2 2 2 2 1 | 8 9 10 11 12 13 14 | 6 5 4
      3 2 1 KO | 8 7 7 7 7 6 KO | 16 15 15 15 15 14 KO | 1 1 1 1 1 0 KO | Carries 1, up to wingless
      standard | Range 0 1 target · Passenger:1 | −1: 7 5 | never | TUGBOAT | Vehicle | 60POINTS
      | 1 2 3 | 8 6 KO | – – KO | 16 15 KO | 2 1 KO Carries 1 tiny | Range 4 2 targets | Stealth
      1–3 Incapacitate 1–2 Combat Reflexes 1–2 | Outwit 1–2 | −1: 8 7 7 6 6 | −3: 6 5 5 4 4
      | DAWN HERON | Character | 65 | 1 2 3 4 5 6 | 9 8 8 7 7 KO | 11 10 10 9 9 KO | 17 17 16
      16 15 KO | 2 2 2 2 1 KO | PLACE | 3× Evasion 3 | 4× Evasion 4 | 4× Evasion 5 | Smugglers
      · 4 figures + 4 Leadership | Team 2 · 3 figures | SQUARES FROM THE CENTRE LINE | Carry
      two bystanders to the slipway. | Smugglers. Baron Bilge, 2 × Quay Titan, Lookout | Innocents.
      Lamp Keeper, No, Magician | WHO PLACES, AT MOST | 8 | 3 | LOW WATER | Scenario | 11 |
      INNOCENTS | 3 2 1 1 2 3 | 4 3 2 1 1 2 3 4 | 5 4 3 2 1 1 2 3 4 5 | 1× Evasion 4 | 1× Evasion
      5 | 1× Evasion 9 | Ebb · 2 Objects | Flood · 1 Object | 2 | 1 | FAIR DAY | Regular game
      | 9 8 7 6 5 4 3 2 1 1 2 3 4 5 6 7 8 9 | Evasion is an Innocent’s move, the 2d6 roll that
      | hits it, and how far from the centre line it may | start. Nothing modifies it. | Place
      up to one per Object you give up (in a | scenario, per figure), plus one per figure |
      that starts with Leadership. Regular | games rarely have over 5 in all. | Use equal numbers
      of each Evasion; extras | go to the highest, one each. | Moves and lines of fire pass
      freely. | Moving one costs an action; whoever | placed it may not. It takes no action
      token, | and never enters a square that holds or | adjoins a figure. | Evasion 3 4 5 |
      Capture chance 97% 92% 83% | Reminder · fan variant | Wing symbol | Old Carry ability
      | Holding an object | Pick 1 adjacent, smaller friend that is no | Vehicle and holds no
      object. | Move, even 0 squares, at speed −1 for each | one carried (at most −3). You cannot
      pick up | an object. | Place it adjacent: it takes no costed action | this turn. No room?
      It stays behind, and the | speed is still lost. | Passenger:X carries up to X, tiny ones
      | included: smaller, or the same size without | . The highest X holds, but any Passenger:0
      | forbids carrying. | Ask before lifting a friend. | WHAT GIVES PASSENGER | Flight, Passenger:1
      | Passenger:1, or as stated | Passenger:0 | CARRY | Reminder · 2017 rules | EVERY CHARACTER
      | MOVE. Move up to your speed. | CLOSE. Make a close attack. | RANGE. Make a range attack.
      | Basic Carry. Take a smaller, adjacent | friend along, at speed −1. | CLOSE Destroy.
      With damage 3 or more, | destroy adjacent blocking terrain, or an | object in or next
      to your square. This is not | an attack. | RANGE Destroy. The same, within your | range
      and line of fire. | Destroy and Object actions work with Charge | and Running Shot, but
      with few other powers. | INHERENT ABILITIES | Bold, italic, both, 2*3*4, *starred*, {braced},
      | back\slash. | <b>Tags</b> and {{ jinja }} stay, and so does | {gem}. Привет, κόσμε.
      | MARKUP | Reminder | and no more. | SYMBOLS | HEROCLIX | LANTERN QUAY | CAPTORS AND PROTECTORS
      | one with a close attack that rolls Capture | its Evasion or more; ignore attack value.
      | Vehicles cannot capture. | The captor holds it like an Object, with | and Passenger:0.
      speed −3 | or line of fire reaches a No range attack | captor, nor does Outwit or Perplex.
      A | Sharpshooter may still shoot. | , and Protector A hero who takes one is its | gets
      no such cover. | , even for 0, hit or damaged A captor who is | releases it to an adjacent
      square of the | opponent’s choice. | is free, at any time. That team Letting go | cannot
      retake it this turn or on its next. | ALL BUT VEHICLES | Once a move, take or drop Object
      Pick Up. | a light object on or beside your path. A | heavy one needs Super Strength.
      | Make a close attack with a CLOSE Object. | held object, which is destroyed. | Throw
      it at one target, up RANGE Object. | or your range if longer. It is 6 squares to | destroyed.
      | (tiny or standard). As your turn ends, Hide | you may make a square you share with a
      | heavy object hindering, until your next turn | or either leaves. | Heavy Light Damage
      | +2 +1 CLOSE Object | 3 2 RANGE Object
  tokens.pdf:
    pieces: 9
    words: >-
      LAMP KEEPER | 3 | EVASION | NO | 4 | 007 | 9 | SHIP’S DOCTOR | 5 | BRASS BELL | 35 | PTS
      · HEAVY | CAFÉ TILL | +1 | LIGHT OBJECT | CAPSTAN | +2 | HEAVY OBJECT | OAR | CAPTURED
      | CAPTOR: SPEED −3 | No range attacks at the captor | A hit or damage frees it | Passenger:0
