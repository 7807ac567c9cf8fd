game: havokk
title: Salt Road
entries:
- entry: items/luck-bead
  fields: {name: Luck Bead, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: null, table: null, weight: 0-1%, slot: shield, both_hands: false,
    text: Reroll one check., powers: []}
  derived: {size: null, load: {tiny: 1.0, small: 1.0, medium: 1.0, large: 1.0, colossal: 1.0},
    too_heavy_for: [], body_weight: null}
- entry: items/salt-block
  fields: {name: Salt Block, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: small, longest_side: null, table: null, weight: 30.5 kg, slot: null, both_hands: false,
    text: null, powers: []}
  derived: {size: small, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 152.5},
      {move: 75.0, at_least: 61.0}, {move: 50.0, at_least: 30.5}]}
- entry: items/long-pole
  fields: {name: Long Pole, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: 2.5, table: null, weight: 9 lb, slot: saddle, both_hands: false,
    text: null, powers: [{name: Vault, text: Cross a gap of two units.}]}
  derived: {size: medium, load: null, too_heavy_for: [], body_weight: [{move: 100.0, at_least: 45.0},
      {move: 75.0, at_least: 18.0}, {move: 50.0, at_least: 9.0}]}
- entry: items/water-keg
  fields: {name: Water Keg, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: Steep Track, weight: null, slot: null, both_hands: true,
    text: null, powers: []}
  derived: {size: medium, load: {tiny: 100.0, small: 100.0, medium: 80.0, large: 50.0, colossal: 25.0},
    too_heavy_for: [], body_weight: null}
- entry: items/torch
  fields: {name: Torch, id: null, copies: 1, art: 🔥, focus: null, fit: null, flavor: null, size: tiny,
    longest_side: null, table: null, weight: null, slot: null, both_hands: false, text: null,
    powers: []}
  derived: {size: tiny, load: {tiny: 25.0, small: 25.0, medium: 5.0, large: 0.0, colossal: 0.0},
    too_heavy_for: [], body_weight: null}
- entry: characters/ansa-drover
  fields: {name: Ansa Drover, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: medium, longest_side: null, table: null, hp: 23, move: 6, weight: 75 kg, role: Guide,
    flies: false, free_swimmer: false, equipped: [{item: Luck Bead, count: 1}, {item: Long Pole,
        count: 1}, {item: Ferry Knife, count: 1}], carries: [{item: Salt Block, count: 1}, {
        item: Torch, count: 3}], text: She knows every well., powers: [{name: Weather Eye, text: Storms
          never surprise her.}]}
  derived: {size: medium, reach: 2, load: 62.109775, move: 3, swim: 3, fall_damage: {3-5: 8,
      6-9: 12}, holds: [{item: Luck Bead, count: 1, equipped: true, load: 1.0}, {item: Long
          Pole, count: 1, equipped: true, load: 5.443108}, {item: Ferry Knife, count: 1, equipped: true,
        load: 0.0}, {item: Salt Block, count: 1, equipped: false, load: 40.666667}, {item: Torch,
        count: 3, equipped: false, load: 15.0}], move_by_load: [{up_to: 20.0, move: 6}, {up_to: 50.0,
        move: 5}, {up_to: 100.0, move: 3}]}
- entry: characters/pack-drake
  fields: {name: Pack Drake, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    size: null, longest_side: 5.0, table: steep-track, hp: 41, move: 5, weight: null, role: null,
    flies: true, free_swimmer: true, equipped: [], carries: [{item: Water Keg, count: 1}], text: null,
    powers: []}
  derived: {size: large, reach: 3, load: 50.0, move: 3, swim: 3, fall_damage: {3-5: 14, 6-9: 21},
    holds: [{item: Water Keg, count: 1, equipped: false, load: 50.0}], move_by_load: [{up_to: 10.0,
        move: 5}, {up_to: 40.0, move: 4}, {up_to: 75.0, move: 3}, {up_to: 120.0, move: 2}]}
- entry: encumbrance/steep-track
  fields: {name: Steep Track, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rows: {tiny: null, small: null, medium: [0-10%, 10-30%, 60-80%, 100%, 100%], large: null,
      colossal: null}, bands: [{up_to: 10%, move: 100%}, {up_to: 40%, move: 75%}, {up_to: 75%,
        move: 50%}, {up_to: 120%, move: 25%}], text: For the pass in winter.}
  derived: {rows: {tiny: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], small: [[0.0, 25.0], [25.0, 50.0], [75.0, 100.0], [100.0, 100.0], [100.0,
          100.0]], medium: [[0.0, 10.0], [10.0, 30.0], [60.0, 80.0], [100.0, 100.0], [100.0,
          100.0]], large: [[0.0, 0.0], [0.0, 10.0], [25.0, 50.0], [50.0, 75.0], [100.0, 100.0]],
      colossal: [[0.0, 0.0], [0.0, 0.0], [0.0, 25.0], [25.0, 75.0], [75.0, 100.0]]}, bands: [
      {up_to: 10.0, move: 100.0}, {up_to: 40.0, move: 75.0}, {up_to: 75.0, move: 50.0}, {up_to: 120.0,
        move: 25.0}]}
- entry: reminders/movement
  fields: {name: Movement, id: movement, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: movement, text: null}
  derived: {}
- entry: reminders/falling
  fields: {name: Climbing and Falling, id: falling, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: falling, text: null}
  derived: {}
- entry: reminders/size
  fields: {name: Size and Reach, id: size, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: size, text: null}
  derived: {}
- entry: reminders/line-of-sight
  fields: {name: Line of Sight, id: line-of-sight, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: line-of-sight, text: null}
  derived: {}
- entry: reminders/encumbrance
  fields: {name: Encumbrance, id: encumbrance, copies: 1, art: null, focus: null, fit: null,
    flavor: null, rule: encumbrance, text: null}
  derived: {}
- entry: reminders/thirst
  fields: {name: Thirst, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    rule: null, text: Drink at every well.}
  derived: {}
files:
  cards.pdf:
    pieces: 14
    words: >-
      LOAD | 1% | MOVE, WITH THIS ALONE | full | Heroes of Havokk | Reroll one check. | ON ANY
      CARRIER · MOVE SUGGESTED | Salt Road | LUCK BEAD | Item · Shield slot | 0–1%LOAD | FULL
      MOVE | 152.5 | kg or more | MOVE ¾ | 61 | MOVE ½ | 30.5 | BODY WEIGHT NEEDED · SUGGESTED
      | SALT BLOCK | Small item | KG | 45 | lb or more | 18 | 9 | Vault. Cross a gap of two
      units. | LONG POLE | Medium item · Saddle slot | LB | TINY | 75–100 | Move ¼ | SMALL |
      MEDIUM | 60–80 | LARGE | 25–50 | Move ½ | COLOSSAL | 0–25 | Move ¾ | Both hands. Put down
      any other weapon or | shield. | Load table. Steep Track | % LOAD BY CARRIER | WATER KEG
      | Medium item | 0–5 | Full move | 0 | % LOAD BY CARRIER · MOVE SUGGESTED | TORCH | Tiny
      item | MOVE | 3 | SWIM | REACH | 2 | 62.1% | MOVE BY LOAD | suggested ≤20%: 6 ≤50%: 5
      ≤100%: 3 | FALL DAMAGE | by units fallen 3–5: 8 HP 6–9: 12 HP 10+: | She knows every well.
      | Weather Eye. Storms never surprise her. | Equipped. Luck Bead (1%), Long Pole (5.4%),
      | Ferry Knife. | Carries. Salt Block (40.7%), Torch ×3 (15%). | ANSA DROVER | Medium ·
      Guide · 75 kg | 23 | HP | 50% | MOVE BY LOAD ≤10%: 5 ≤40%: 4 ≤75%: 3 | ≤120%: 2 | by units
      fallen 3–5: 14 HP 6–9: 21 HP 10+: | Flies. Falls if a foe forces it down. | Swimmer. Water
      does not halve its move. | Carries. Water Keg (50%). | PACK DRAKE | Large | 41 | ≤10%
      | ≤40% | ¾ | ≤75% | ½ | ≤120% | ¼ | >120% | Load in %, by size of object | Carrier Tiny
      Small Medium Large Colossal | Tiny 0–25 25–50 75–100 | Small 0–25 25–50 75–100 | Medium
      0–10 10–30 60–80 | Large 0 0–10 25–50 50–75 | Colossal 0 0 0–25 25–75 75–100 | Add up
      loads, each at its high end. Round | move up. cannot be lifted. | For the pass in winter.
      | STEEP TRACK | Homebrew encumbrance table | One action moves you 5 units, unless your
      | card differs. End in free space that fits you. | Pass through friends. Foes block. |
      Each unit of height costs 1 move. | Track a flyer’s height. It falls if a foe forces it
      | down. | Swim at ½ your unloaded move unless a trait | frees you, and at ¼ with a full
      load. Round up. | No swimmer attacks, even a freed one, unless | a card allows it. | MOVEMENT
      | The Lore Master has the last word | 0–2 | unhurt | 3–5 | 1/3 | of max HP | 6–9 | 1/2
      | 10+ | defeated | To climb 3 or more units, make a Vigor | check above the number of
      units. | Fail by 5 or more and you fall. The Lore | Master rules on less. | Left hanging?
      Check again to go on. | DAMAGE BY UNITS FALLEN, ROUNDED UP | CLIMBING AND FALLING | Reminder
      | Measure the longest side, in units. | Size Longest side Reach | Tiny up to 1 1 | Small
      up to 2 1 | Medium up to 3 2 | Large under 6 3 | Colossal 6 or more 4 | SIZE AND REACH
      | SMALLER | clear | EQUAL | hindered | LARGER | blocked | The line must cross the centre
      of one | empty unit. | Compare a blocker with the larger of | viewer and target. | The
      Lore Master may allow a blocked | view, at −2 on a Spirit check. | IF THE BLOCKER IS ·
      SUGGESTED | LINE OF SIGHT | ≤20% | ≤50% | ≤100% | >100% | Medium 0–5 5–25 50–75 75–100
      | Add up loads, each at its high end. Round move | up. cannot be lifted. | MOVE BY LOAD
      · SUGGESTED | ENCUMBRANCE | Standard table | Drink at every well. | THIRST | HEROESOFHAVOKK
      | SALT ROAD
  tables.pdf:
    pieces: 2
    words: >-
      ≤10% | full | ≤40% | ¾ | ≤75% | ½ | ≤120% | ¼ | >120% | 0 | Heroes of Havokk | Load in
      %, by size of object | Carrier Tiny Small Medium Large Colossal | Tiny 0–25 | Move ¾ |
      25–50 | Move ½ | 75–100 | Move ¼ | Too heavy | Small 0–25 | Medium 0–10 | Full move |
      10–30 | 60–80 | Large 0 | 0–10 | 50–75 | Colossal 0 | 0–25 | 25–75 | Add up the loads,
      each range at its high end, and round move up. Equipped | items count only if they state
      a weight. | A flat 100% cannot be lifted, and whoever tries cannot move. | An item’s own
      weight replaces the table’s. A mass counts as its share of | the carrier’s body weight.
      | A slot holds one item. To lift with both hands, put down weapon and shield. | Exactly
      100% is a full load, which swims at ¼ move. Nobody swims with | more. | For the pass in
      winter. | MOVE BY LOAD | Salt Road | STEEP TRACK | Homebrew encumbrance table | ≤20% |
      ≤50% | ≤100% | >100% | Medium 0–5 | 5–25 | Add up the loads, each range at its high end,
      and round move up. | Equipped items count only if they state a weight. | A slot holds
      one item. To lift with both hands, put down weapon and | shield. | MOVE BY LOAD · SUGGESTED
      | ENCUMBRANCE | Standard table
