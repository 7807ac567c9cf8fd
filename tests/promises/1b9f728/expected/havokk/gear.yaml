game: havokk
title: The Sunken Vault
entries:
- entry: items/ferry-knife
  fields: {name: Ferry Knife, id: null, copies: 1, pieces: [], art: 🗡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, weight: null, slot: weapon, both_hands: false, text: Cuts
      a rope or a net without spending an action., powers: []}
  derived: {size: tiny, load: {tiny: 25.0, small: 25.0, medium: 5.0, large: 0.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
- entry: items/yew-longbow
  fields: {name: Yew Longbow, id: null, copies: 1, pieces: [], art: 🏹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: small,
    longest_side: null, table: null, weight: null, slot: weapon, both_hands: true, text: Ignore
      a hindered line of sight when you shoot from above., powers: []}
  derived: {size: small, load: {tiny: 50.0, small: 50.0, medium: 25.0, large: 10.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
- entry: items/pitch-drum
  fields: {name: Pitch Drum, id: null, copies: 1, pieces: [], art: 🛢️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, weight: null, slot: null, both_hands: true, text: Floats.
      Whoever clings to it needs no action to stay up., powers: []}
  derived: {size: medium, load: {tiny: 100.0, small: 100.0, medium: 75.0, large: 50.0, colossal: 25.0},
    too_heavy_for: [], body_weight: null}
- entry: items/river-skiff
  fields: {name: River Skiff, id: null, copies: 1, pieces: [], art: 🛶, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: null,
    longest_side: 5.0, table: null, weight: null, slot: null, both_hands: false, text: Takes
      two medium passengers over water at the rower’s full move., powers: []}
  derived: {size: large, load: {tiny: 100.0, small: 100.0, medium: 100.0, large: 75.0, colossal: 75.0},
    too_heavy_for: [tiny, small], body_weight: null}
- entry: items/warding-beads
  fields: {name: Warding Beads, id: null, copies: 1, pieces: [], art: 📿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: One bead for each narrow escape.,
    show_derived: true, size: tiny, longest_side: null, table: null, weight: 0-1%, slot: shield,
    both_hands: false, text: 'Once a battle, reroll a Spirit check.', powers: []}
  derived: {size: tiny, load: {tiny: 1.0, small: 1.0, medium: 1.0, large: 1.0, colossal: 1.0},
    too_heavy_for: [], body_weight: null}
- entry: items/oak-roundshield
  fields: {name: Oak Roundshield, id: null, copies: 1, pieces: [], art: 🛡️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: small,
    longest_side: null, table: null, weight: 10%, slot: shield, both_hands: false, text: Take
      1 less damage from a foe within your reach., powers: []}
  derived: {size: small, load: {tiny: 10.0, small: 10.0, medium: 10.0, large: 10.0, colossal: 10.0},
    too_heavy_for: [], body_weight: null}
- entry: items/cragstep-boots
  fields: {name: Cragstep Boots, id: null, copies: 1, pieces: [], art: 🥾, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, weight: 2%, slot: feet, both_hands: false, text: Add 2
      to Vigor checks to climb., powers: []}
  derived: {size: tiny, load: {tiny: 2.0, small: 2.0, medium: 2.0, large: 2.0, colossal: 2.0},
    too_heavy_for: [], body_weight: null}
- entry: items/mending-draught
  fields: {name: Mending Draught, id: null, copies: 3, pieces: [], art: 🧪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, weight: 1%, slot: null, both_hands: false, text: 'Regain
      5 HP as an action, then discard this.', powers: []}
  derived: {size: tiny, load: {tiny: 1.0, small: 1.0, medium: 1.0, large: 1.0, colossal: 1.0},
    too_heavy_for: [], body_weight: null}
- entry: items/knotted-rope
  fields: {name: Knotted Rope, id: null, copies: 1, pieces: [], art: 🪢, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, weight: 3 kg, slot: null, both_hands: false, text: 'Once
      it is tied off, friends climb up to 8 units with no check.', powers: []}
  derived: {size: tiny, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 15.0},
      {move: 75.0, at_least: 6.0}, {move: 50.0, at_least: 3.0}]}
- entry: items/delvers-pick
  fields: {name: Delver’s Pick, id: null, copies: 1, pieces: [], art: ⛏️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: small,
    longest_side: null, table: null, weight: 9 lb, slot: weapon, both_hands: false, text: Spend
      an action to dig out one unit of earth or rubble., powers: []}
  derived: {size: small, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 45.0},
      {move: 75.0, at_least: 18.0}, {move: 50.0, at_least: 9.0}]}
- entry: items/tithe-sack
  fields: {name: Tithe Sack, id: null, copies: 1, pieces: [], art: 💰, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It jingles at the worst moments.,
    show_derived: true, size: small, longest_side: null, table: null, weight: 30 kg, slot: null,
    both_hands: false, text: Worth 300 gold to whoever hauls it out of the vault., powers: []}
  derived: {size: small, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 150.0},
      {move: 75.0, at_least: 60.0}, {move: 50.0, at_least: 30.0}]}
- entry: items/drowned-idol
  fields: {name: Drowned Idol, id: null, copies: 1, pieces: [], art: 🗿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, weight: 120 kg, slot: null, both_hands: true, text: Set
      it on the shore to break the curse and win the quest., powers: []}
  derived: {size: medium, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 600.0},
      {move: 75.0, at_least: 240.0}, {move: 50.0, at_least: 120.0}]}
files:
  cards.pdf:
    pieces: 14
    words: >-
      the sunken vault ferry knife cuts a rope or net without spending an action yew longbow
      ignore hindered line of sight when you shoot from above pitch drum floats whoever clings
      to it needs no stay up river skiff takes two medium passengers over water at rower s full
      move warding beads one bead for each narrow escape once battle reroll spirit check oak
      roundshield take 1 less damage foe within your reach cragstep boots add 2 vigor checks
      climb mending draught regain 5 hp as then discard this knotted is tied off friends 8 units
      with delver pick spend dig out unit earth rubble tithe sack jingles worst moments worth
      300 gold hauls drowned idol set on shore break curse and win quest
