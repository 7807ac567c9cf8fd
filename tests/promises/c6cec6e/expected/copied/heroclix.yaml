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
      Carries 1, up to standard | Holding an Innocent | Destroys terrain | Light object | Heavy,
      click 1 | HeroClix | Range 7 2 targets · Swims · Indomitable · Sharpshooter | Charge 1–2
      Hypersonic Speed 3 Flurry 4 | Super Strength 1 Blades/Claws/Fangs 2 | Invulnerability
      1 Toughness 2 Regeneration 4 | Leadership 1 Probability Control 3 | Keywords: Brute, Dockers.
      Team: Night Watch. Improved Movement: | hindering, rigging. Improved Targeting: elevated.
      | Chain Swing (3). Knock back by 3 squares whoever it hits. | Grants Quake and STOP. |
      Barnacles (+15 pts). Hard to spot at low tide. Grants Stealth. | −1: 9 9 8 7 | −3: 7 7
      6 5 | clicks 1–3 | close +1, thrown 2, range 7 | close +2, thrown 3 | Heroclix | QUAY
      TITAN | Odile Marsh · Giant | 145 | POINTS | pts 145 75 | 1 2 3 4 5 | 10 10 9 8 KO | 11
      11 10 9 KO | 18 17 17 16 KO | 4 3 3 2 KO | PLACE | 11× Evasion 3 | Smugglers · 4 figures
      + 4 | Leadership | Team 2 · 3 figures | SQUARES FROM THE CENTRE LINE | Carry two bystanders
      to the slipway. | Smugglers. Baron Bilge, 2 × Quay Titan, | Lookout | Innocents. Lamp
      Keeper | WHO PLACES, AT MOST | 8 | 3 | LOW WATER | Scenario | 11 | INNOCENTS | 3 2 1 1
      2 3 | Evasion is an Innocent’s move, the 2d6 roll that | hits it, and how far from the
      centre line it may | start. Nothing modifies it. | Place up to one per Object you give
      up (in a | scenario, per figure), plus one per figure | that starts with Leadership. Regular
      | games rarely have over 5 in all. | Use equal numbers of each Evasion; extras | go to
      the highest, one each. | Moves and lines of fire pass freely. | Moving one costs an action;
      whoever | placed it may not. It takes no action token, | and never enters a square that
      holds or | adjoins a figure. | Evasion 3 4 5 | Capture chance 97% 92% 83% | Reminder ·
      fan variant | HEROCLIX | CAPTORS AND PROTECTORS | one with a close attack that rolls Capture
      | its Evasion or more; ignore attack value. | Vehicles cannot capture. | The captor holds
      it like an Object, with | and Passenger:0. speed −3 | or line of fire reaches a No range
      attack | captor, nor does Outwit or Perplex. A | Sharpshooter may still shoot. | , and
      Protector A hero who takes one is its | gets no such cover. | , even for 0, hit or damaged
      A captor who is | releases it to an adjacent square of the | opponent’s choice. | is free,
      at any time. That team Letting go | cannot retake it this turn or on its next.
  tokens.pdf:
    pieces: 2
    words: >-
      LAMP KEEPER | 3 | EVASION | BRASS BELL | 35 | PTS · HEAVY | CAPTURED | CAPTOR: SPEED −3
      | No range attacks at the captor | A hit or damage frees it | Passenger:0
