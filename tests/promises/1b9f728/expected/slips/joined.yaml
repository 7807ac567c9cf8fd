game: heroclix
title: Joined
entries:
- entry: characters/dock-brawler
  fields: {name: Dock Brawler, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, points: [
      30], starts: [], real_name: null, size: standard, movement: boot, range: 0, targets: 1,
    passenger: null, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Brute
        Harbour Gang], team_abilities: [], improved_movement: [], improved_targeting: [], speed: [
      '6'], attack: ['9'], defense: ['15'], damage: ['1'], powers: [], dial_size: null}
  derived: {clicks: 1, carry_sizes: [tiny], passengers: 1, carry_speed: [5], captor_speed: [
      3], destroy_clicks: [], throw_range: 6, heavy_object_clicks: [], inherent_abilities: [
      MOVE, CLOSE, RANGE, Basic Carry, CLOSE Destroy, RANGE Destroy, Object Pick Up, CLOSE Object,
      RANGE Object, Hide], starts_with_leadership: false}
files:
  cards.pdf:
    pieces: 1
    words: >-
      joined dock brawler brute harbour gang
