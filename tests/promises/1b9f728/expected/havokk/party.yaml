game: havokk
title: The Sunken Vault
entries:
- entry: characters/maren-tidewell
  fields: {name: Maren Tidewell, id: null, copies: 1, pieces: [], art: 🧝🏽‍♀️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, hp: 20, move: 5, weight: 62 kg, role: Ranger, flies: false,
    free_swimmer: false, equipped: [{item: Yew Longbow, count: 1}, {item: Cragstep Boots, count: 1}],
    carries: [{item: Knotted Rope, count: 1}], text: null, powers: [{name: Lookout, text: Friends
          within 3 units cannot be surprised.}]}
  derived: {size: medium, reach: 2, load: 6.83871, load_range: [6.83871, 6.83871], move: 5,
    swim: 3, fall_damage: {3-5: 7, 6-9: 10}, holds: [{item: Yew Longbow, count: 1, equipped: true,
        load: 0.0}, {item: Cragstep Boots, count: 1, equipped: true, load: 2.0}, {item: Knotted
          Rope, count: 1, equipped: false, load: 4.83871}], move_by_load: [{up_to: 20.0, move: 5},
      {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: characters/brother-odo
  fields: {name: Brother Odo, id: null, copies: 1, pieces: [], art: 🧙🏿‍♂️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, hp: 16, move: 5, weight: null, role: Mystic, flies: false,
    free_swimmer: false, equipped: [{item: Warding Beads, count: 1}], carries: [{item: Mending
          Draught, count: 3}], text: null, powers: [{name: Featherfall, text: 'Once a battle,
          a friend in sight takes no damage from a fall.'}]}
  derived: {size: medium, reach: 2, load: 4.0, load_range: [3.0, 4.0], move: 5, swim: 3, fall_damage: {
      3-5: 6, 6-9: 8}, holds: [{item: Warding Beads, count: 1, equipped: true, load: 1.0}, {
        item: Mending Draught, count: 3, equipped: false, load: 3.0}], move_by_load: [{up_to: 20.0,
        move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: characters/hilde-stonebrow
  fields: {name: Hilde Stonebrow, id: null, copies: 1, pieces: [], art: 👩🏻‍🦰🛡️, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    size: medium, longest_side: null, table: null, hp: 28, move: 5, weight: 90 kg, role: Guardian,
    flies: false, free_swimmer: false, equipped: [{item: Delver’s Pick, count: 1}, {item: Oak
          Roundshield, count: 1}], carries: [{item: Tithe Sack, count: 1}], text: null, powers: [
      {name: Rooted, text: Foes cannot push her.}]}
  derived: {size: medium, reach: 2, load: 47.869257, load_range: [47.869257, 47.869257], move: 4,
    swim: 2, fall_damage: {3-5: 10, 6-9: 14}, holds: [{item: Delver’s Pick, count: 1, equipped: true,
        load: 4.535924}, {item: Oak Roundshield, count: 1, equipped: true, load: 10.0}, {item: Tithe
          Sack, count: 1, equipped: false, load: 33.333333}], move_by_load: [{up_to: 20.0, move: 5},
      {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: characters/pip-underlatch
  fields: {name: Pip Underlatch, id: null, copies: 1, pieces: [], art: 🥷🏼, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: small,
    longest_side: null, table: null, hp: 14, move: 6, weight: 28 kg, role: Burglar, flies: false,
    free_swimmer: false, equipped: [{item: Ferry Knife, count: 1}], carries: [{item: Knotted
          Rope, count: 1}], text: null, powers: [{name: Underfoot, text: May pass through large
          and colossal foes.}]}
  derived: {size: small, reach: 1, load: 10.714286, load_range: [10.714286, 10.714286], move: 6,
    swim: 3, fall_damage: {3-5: 5, 6-9: 7}, holds: [{item: Ferry Knife, count: 1, equipped: true,
        load: 0.0}, {item: Knotted Rope, count: 1, equipped: false, load: 10.714286}], move_by_load: [
      {up_to: 20.0, move: 6}, {up_to: 50.0, move: 5}, {up_to: 100.0, move: 3}]}
- entry: characters/thistledown
  fields: {name: Thistledown, id: null, copies: 1, pieces: [], art: 🧚🏾, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, hp: 8, move: 7, weight: null, role: Sprite, flies: true,
    free_swimmer: false, equipped: [], carries: [{item: Mending Draught, count: 1}], text: null,
    powers: [{name: Glimmer, text: Lights everything within 4 units.}]}
  derived: {size: tiny, reach: 1, load: 1.0, load_range: [1.0, 1.0], move: 7, swim: 4, fall_damage: {
      3-5: 3, 6-9: 4}, holds: [{item: Mending Draught, count: 1, equipped: false, load: 1.0}],
    move_by_load: [{up_to: 20.0, move: 7}, {up_to: 50.0, move: 6}, {up_to: 100.0, move: 4}]}
- entry: characters/gentle-grum
  fields: {name: Gentle Grum, id: null, copies: 1, pieces: [], art: 👹, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: large,
    longest_side: null, table: null, hp: 40, move: 5, weight: 320 kg, role: Porter, flies: false,
    free_swimmer: false, equipped: [], carries: [{item: Drowned Idol, count: 1}], text: null,
    powers: [{name: Leg Up, text: An adjacent friend climbs 4 units with no check.}]}
  derived: {size: large, reach: 3, load: 37.5, load_range: [37.5, 37.5], move: 4, swim: 2, fall_damage: {
      3-5: 14, 6-9: 20}, holds: [{item: Drowned Idol, count: 1, equipped: false, load: 37.5}],
    move_by_load: [{up_to: 20.0, move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: characters/reed-siren
  fields: {name: Reed Siren, id: null, copies: 1, pieces: [], art: 🧜🏼‍♀️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, hp: 18, move: 5, weight: null, role: Monster, flies: false,
    free_swimmer: true, equipped: [{item: Ferry Knife, count: 1}], carries: [], text: null,
    powers: [{name: Undertow, text: May attack while swimming. A hit pulls the target 1 unit.}]}
  derived: {size: medium, reach: 2, load: 0.0, load_range: [0.0, 0.0], move: 5, swim: 5, fall_damage: {
      3-5: 6, 6-9: 9}, holds: [{item: Ferry Knife, count: 1, equipped: true, load: 0.0}], move_by_load: [
      {up_to: 20.0, move: 5}, {up_to: 50.0, move: 4}, {up_to: 100.0, move: 3}]}
- entry: characters/vault-rat
  fields: {name: Vault Rat, id: null, copies: 2, pieces: [], art: 🐀, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: tiny,
    longest_side: null, table: null, hp: 4, move: 6, weight: null, role: Monster, flies: false,
    free_swimmer: false, equipped: [], carries: [], text: null, powers: [{name: Pilfer, text: 'On
          a hit, it takes a tiny item that the target carries.'}]}
  derived: {size: tiny, reach: 1, load: 0.0, load_range: [0.0, 0.0], move: 6, swim: 3, fall_damage: {
      3-5: 2, 6-9: 2}, holds: [], move_by_load: [{up_to: 20.0, move: 6}, {up_to: 50.0, move: 5},
      {up_to: 100.0, move: 3}]}
- entry: characters/belfry-bat
  fields: {name: Belfry Bat, id: null, copies: 1, pieces: [], art: 🦇, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: small,
    longest_side: null, table: null, hp: 7, move: 8, weight: null, role: Monster, flies: true,
    free_swimmer: false, equipped: [], carries: [], text: null, powers: [{name: Echoes, text: Needs
          no line of sight within 3 units.}]}
  derived: {size: small, reach: 1, load: 0.0, load_range: [0.0, 0.0], move: 8, swim: 4, fall_damage: {
      3-5: 3, 6-9: 4}, holds: [], move_by_load: [{up_to: 20.0, move: 8}, {up_to: 50.0, move: 6},
      {up_to: 100.0, move: 4}]}
- entry: characters/drowned-sentry
  fields: {name: Drowned Sentry, id: null, copies: 1, pieces: [], art: 🧟, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: medium,
    longest_side: null, table: null, hp: 22, move: 4, weight: null, role: Monster, flies: false,
    free_swimmer: false, equipped: [{item: Ferry Knife, count: 1}, {item: Oak Roundshield, count: 1}],
    carries: [], text: null, powers: [{name: Breathless, text: Walks along the bottom instead
          of swimming.}]}
  derived: {size: medium, reach: 2, load: 10.0, load_range: [10.0, 10.0], move: 4, swim: 2,
    fall_damage: {3-5: 8, 6-9: 11}, holds: [{item: Ferry Knife, count: 1, equipped: true, load: 0.0},
      {item: Oak Roundshield, count: 1, equipped: true, load: 10.0}], move_by_load: [{up_to: 20.0,
        move: 4}, {up_to: 50.0, move: 3}, {up_to: 100.0, move: 2}]}
- entry: characters/moat-lurker
  fields: {name: Moat Lurker, id: null, copies: 1, pieces: [], art: 🐊, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: null,
    longest_side: 5.0, table: null, hp: 34, move: 4, weight: null, role: Monster, flies: false,
    free_swimmer: true, equipped: [], carries: [], text: null, powers: [{name: Death Roll, text: May
          attack while swimming. A hit stops the target’s next move.}]}
  derived: {size: large, reach: 3, load: 0.0, load_range: [0.0, 0.0], move: 4, swim: 4, fall_damage: {
      3-5: 12, 6-9: 17}, holds: [], move_by_load: [{up_to: 20.0, move: 4}, {up_to: 50.0, move: 3},
      {up_to: 100.0, move: 2}]}
- entry: characters/old-silt
  fields: {name: Old Silt, id: null, copies: 1, pieces: [], art: 🐉, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, size: colossal,
    longest_side: null, table: null, hp: 80, move: 6, weight: null, role: Dragon, flies: true,
    free_swimmer: false, equipped: [], carries: [{item: River Skiff, count: 1}], text: null,
    powers: [{name: Downdraft, text: Spend an action to force down every flyer within reach.}]}
  derived: {size: colossal, reach: 4, load: 75.0, load_range: [25.0, 75.0], move: 3, swim: 2,
    fall_damage: {3-5: 27, 6-9: 40}, holds: [{item: River Skiff, count: 1, equipped: false,
        load: 75.0}], move_by_load: [{up_to: 20.0, move: 6}, {up_to: 50.0, move: 5}, {up_to: 100.0,
        move: 3}]}
files:
  cards.pdf:
    pieces: 13
    words: >-
      the sunken vault maren tidewell lookout friends within 3 units cannot be surprised brother
      odo featherfall once a battle friend in sight takes no damage from fall hilde stonebrow
      rooted foes push her pip underlatch underfoot may pass through large and colossal thistledown
      glimmer lights everything 4 gentle grum leg up an adjacent climbs with check reed siren
      undertow attack while swimming hit pulls target 1 unit rat pilfer on it tiny item that
      carries belfry bat echoes needs line of drowned sentry breathless walks along bottom instead
      moat lurker death roll stops s next move old silt downdraft spend action to force down
      every flyer reach
