game: heroscape
title: Tollgate Recruits
entries:
- entry: characters/ditch-badgers
  fields: {name: Ditch Badgers, id: null, copies: 1, pieces: [], art: 🦡, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 3, size: small, height: 3, powers: [{name: Dig In, text: A Badger that did not
          move this turn adds 1 defense die.}], points: 45, hit_zone: null, target_point: null,
    move: 5, range: 1, attack: 2, identity: null, general: null, species: Badger, class: Sappers,
    personality: null, rarity: common, unit: null, figures: 3, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/belfry-owl
  fields: {name: Belfry Owl, id: null, copies: 1, pieces: [], art: 🦉, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 3,
    defense: 2, size: small, height: 3, powers: [{name: Lookout, text: Adjacent figures that
          you control add 1 to a range of 4 or more.}, {name: Silent Wings, text: The Owl is
          never attacked for leaving an engagement.}], points: 50, hit_zone: null, target_point: null,
    move: 7, range: 1, attack: 2, identity: null, general: null, species: Owl, class: Scout,
    personality: null, rarity: unique, unit: null, figures: 1, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/old-towpath
  fields: {name: Old Towpath, id: null, copies: 1, pieces: [], art: 🦣, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 7,
    defense: 4, size: huge, height: 9, powers: [{name: Super Strength, text: null}, {name: Shove,
        text: 'After moving, push one adjacent small or medium figure 1 space.'}], points: 140,
    hit_zone: null, target_point: null, move: 4, range: 1, attack: 4, identity: null, general: null,
    species: Mammoth, class: Hauler, personality: null, rarity: unique, unit: null, figures: 1,
    super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
files:
  cards.pdf:
    pieces: 3
    words: >-
      tollgate recruits ditch badgers dig in a badger that did not move this turn adds 1 defense
      die sappers belfry owl lookout adjacent figures you control add to range of 4 or more
      silent wings the is never attacked for leaving an engagement scout old towpath super strength
      shove after moving push one small medium figure space mammoth hauler
