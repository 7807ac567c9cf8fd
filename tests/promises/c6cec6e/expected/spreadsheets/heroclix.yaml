game: heroclix
title: Heroclix
entries:
- entry: characters/net-mender
  fields: {name: Net Mender, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [45], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Sailor,
      Mystic], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [8
        Sidestep, '7'], attack: [10 special, '9'], defense: [17 Willpower, '16'], damage: [
      '2', '1'], powers: [{name: Snare, text: 'Catch one foe.

          Hold it, "gently".', slot: attack, grants: [], cost: null}]}
  derived: {clicks: 2, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 6], captor_speed: [
      5, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: characters/net-master
  fields: {name: Net Master, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    points: [65], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Sailor,
      Mystic], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [8
        Sidestep, '7'], attack: [10 special, '9'], defense: [17 Willpower, '16'], damage: [
      '2', '1'], powers: [{name: Snare, text: 'Catch one foe.

          Hold it, "gently".', slot: attack, grants: [], cost: null}]}
  derived: {clicks: 2, carry_sizes: [tiny], passengers: 1, carry_speed: [7, 6], captor_speed: [
      5, 4], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
- entry: innocents/zoe
  fields: {name: Zoë, id: null, copies: 2, art: 👩, focus: null, fit: null, flavor: null, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/łucja
  fields: {name: Łucja, id: null, copies: 1, art: ../games/art/cutout.png, focus: null, fit: null,
    flavor: null, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: scenarios/dragnet
  fields: {name: Dragnet, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    mode: scenario, text: Empty the pier., teams: [{name: Crooks, figures: [{character: Net
              Mender, name: null, count: 1, leadership: null}, {character: null, name: null,
            count: 2, leadership: null}], objects: 0}, {name: Police, figures: [{character: null,
            name: null, count: 3, leadership: null}], objects: 0}], innocents: []}
  derived: {innocents: 6, by_evasion: {'3': 3, '5': 3}, by_team: [{name: Crooks, figures: 3,
        objects: 0, leaders: 0, innocents: 3}, {name: Police, figures: 3, objects: 0, leaders: 0,
        innocents: 3}]}
files:
  cards.pdf:
    pieces: 3
    words: >-
      heroclix net mender sailor mystic snare catch one foe hold it gently master dragnet empty
      the pier crooks police
  tokens.pdf:
    pieces: 3
    words: >-
      zoë łucja
