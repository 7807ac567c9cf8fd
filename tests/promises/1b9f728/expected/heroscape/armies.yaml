game: heroscape
title: The Siege of Tollgate
entries:
- entry: characters/captain-halyard
  fields: {name: Captain Halyard, id: null, copies: 1, pieces: [], art: 🦸🏾‍♀️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 5, defense: 4, size: medium, height: 5, powers: [{name: Super Strength, text: null},
      {name: Hold Fast, text: Your squad figures adjacent to Captain Halyard roll 1 more defense
          die.}], points: 150, hit_zone: null, target_point: null, move: 5, range: 1, attack: 4,
    identity: null, general: Maren, species: Human, class: Champion, personality: Steadfast,
    rarity: unique, unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: characters/dockhand-nine
  fields: {name: Dockhand Nine, id: null, copies: 1, pieces: [], art: 🤖, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 5, size: large, height: 7, powers: [{name: Super Strength, text: null}, {name: Spot
          Weld, text: 'Instead of attacking, remove up to 2 wounds from an adjacent object.'}],
    points: 110, hit_zone: null, target_point: null, move: 4, range: 1, attack: 3, identity: null,
    general: Maren, species: Robot, class: Labourer, personality: Patient, rarity: unique, unit: hero,
    figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: characters/tollgate-watch
  fields: {name: Tollgate Watch, id: null, copies: 1, pieces: [], art: 💂🏽, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 2, size: medium, height: 5, powers: [{name: Barricade Drill, text: A guard who
          is adjacent to an object rolls 1 more defense die.}], points: 60, hit_zone: null,
    target_point: null, move: 5, range: 5, attack: 2, identity: null, general: Maren, species: Human,
    class: Guards, personality: Steadfast, rarity: common, unit: squad, figures: 3, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/ysolde-the-tidecaller
  fields: {name: Ysolde the Tidecaller, id: null, copies: 1, pieces: [], art: 🧜🏼‍♀️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 4, defense: 3, size: medium, height: 4, powers: [{name: Undertow, text: 'When Ysolde
          wounds a small or medium figure, you may move it 1 space toward her.'}, {name: Born
          to Water, text: Water never ends her move.}], points: 80, hit_zone: null, target_point: null,
    move: 5, range: 6, attack: 2, identity: null, general: Maren, species: Merfolk, class: Mystic,
    personality: Calm, rarity: unique, unit: hero, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/cindermaw
  fields: {name: Cindermaw, id: null, copies: 1, pieces: [], art: 🐉, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 6,
    defense: 3, size: huge, height: 10, powers: [{name: Super Strength, text: null}, {name: Furnace
          Breath, text: 'Special attack, range 4, attack 3. Objects defend with 1 die less.'}],
    points: 190, hit_zone: null, target_point: null, move: 5, range: 1, attack: 5, identity: null,
    general: Oskavar, species: Dragon, class: Tyrant, personality: Greedy, rarity: unique, unit: hero,
    figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: characters/old-rubblejaw
  fields: {name: Old Rubblejaw, id: null, copies: 1, pieces: [], art: 👹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 4,
    defense: 2, size: large, height: 7, powers: [{name: Super Strength, text: null}, {name: Gravel
          Diet, text: 'Whenever Old Rubblejaw destroys an object, remove 1 wound from him.'}],
    points: 100, hit_zone: null, target_point: null, move: 5, range: 1, attack: 4, identity: null,
    general: Oskavar, species: Troll, class: Brawler, personality: Surly, rarity: uncommon,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: characters/ashpit-sappers
  fields: {name: Ashpit Sappers, id: null, copies: 1, pieces: [], art: 👺💣, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 2, size: small, height: 3, powers: [{name: Short Fuse, text: 'A sapper may roll
          3 more attack dice against an object. If the roll shows no {skull}, destroy that sapper.'}],
    points: 45, hit_zone: null, target_point: null, move: 6, range: 1, attack: 2, identity: null,
    general: Oskavar, species: Goblins, class: Sappers, personality: Giddy, rarity: common,
    unit: squad, figures: 3, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/countess-vesper
  fields: {name: Countess Vesper, id: null, copies: 1, pieces: [], art: 🧛🏻‍♀️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 3, defense: 3, size: medium, height: 5, powers: [{name: Toast the Fallen, text: 'When
          she destroys a figure, remove 1 wound from her.'}, {name: Mist Step, text: She may
          move through figures and objects.}], points: 65, hit_zone: null, target_point: null,
    move: 6, range: 1, attack: 3, identity: null, general: Oskavar, species: Vampire, class: Schemer,
    personality: Greedy, rarity: unique, unit: hero, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/grandmother-oak
  fields: {name: Grandmother Oak, id: null, copies: 1, pieces: [], art: 🌳, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 7,
    defense: 4, size: huge, height: 11, powers: [{name: Super Strength, text: null}, {name: Deep
          Roots, text: 'If she did not move on her last turn, she rolls 1 more defense die.'}],
    points: 160, hit_zone: null, target_point: null, move: 3, range: 2, attack: 4, identity: null,
    general: Thessaly, species: Treefolk, class: Warden, personality: Patient, rarity: unique,
    unit: hero, figures: null, super_strength: false}
  derived: {super_strength: true, throw_ranges: {small: 5, medium: 4, large: 3, huge: 2}, throw_dice: {
      small: 2, medium: 3, large: 4, huge: 5}}
- entry: characters/fernshadow-bows
  fields: {name: Fernshadow Bows, id: null, copies: 1, pieces: [], art: 🧝🏽‍♀️🏹, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 1, defense: 1, size: medium, height: 5, powers: [{name: Thread the Gap, text: A figure
          that these archers attack gains no defense dice from objects.}], points: 70, hit_zone: null,
    target_point: null, move: 5, range: 7, attack: 2, identity: null, general: Thessaly, species: Elves,
    class: Archers, personality: Wary, rarity: common, unit: squad, figures: 3, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/brackenback-pack
  fields: {name: Brackenback Pack, id: null, copies: 1, pieces: [], art: 🐺, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, life: 1,
    defense: 3, size: small, height: 3, powers: [{name: Worry the Flank, text: A wolf rolls
          1 more attack die if another wolf is adjacent to its target.}], points: 80, hit_zone: null,
    target_point: null, move: 7, range: 1, attack: 2, identity: null, general: Thessaly, species: Wolves,
    class: Hunters, personality: Wild, rarity: unique, unit: squad, figures: 4, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
- entry: characters/moss-the-hedge-mage
  fields: {name: Moss the Hedge Mage, id: null, copies: 1, pieces: [], art: 🧙🏿‍♂️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    life: 4, defense: 2, size: medium, height: 5, powers: [{name: Bramble Snare, text: 'After
          moving, choose a figure within 4 spaces and roll 1 combat die. On a {skull}, its move
          is 2 lower on its next turn.'}], points: 90, hit_zone: null, target_point: null, move: 5,
    range: 5, attack: 3, identity: null, general: Thessaly, species: Human, class: Wizard, personality: Curious,
    rarity: unique, unit: hero, figures: null, super_strength: false}
  derived: {super_strength: false, throw_ranges: {}, throw_dice: {}}
files:
  cards.pdf:
    pieces: 12
    words: >-
      the siege of tollgate captain halyard super strength hold fast your squad figures adjacent
      to roll 1 more defense die human champion steadfast dockhand nine spot weld instead attacking
      remove up 2 wounds from an object robot labourer patient watch barricade drill a guard
      who is rolls guards ysolde tidecaller undertow when small or medium figure you may move
      it space toward her born water never ends merfolk mystic calm cindermaw furnace breath
      special attack range 4 3 objects defend with less dragon tyrant greedy old rubblejaw gravel
      diet whenever destroys wound him troll brawler surly ashpit sappers short fuse sapper
      dice against if shows no destroy that goblins giddy countess vesper toast fallen she mist
      step through and vampire schemer grandmother oak deep roots did not on last turn treefolk
      warden fernshadow bows thread gap these archers gains elves wary brackenback pack worry
      flank wolf another its target wolves hunters wild moss hedge mage bramble snare after
      moving choose within spaces combat lower next wizard curious
