dnd:
  roles: {hero: Hero, monster: Monster}
  classes:
    fighter: Fighter
    druid: Druid
    rogue: Rogue
    wizard: Wizard
    cleric: Cleric
    barbarian: Barbarian
  class_rules:
    fighter: "**Fighter:** the swords include your +$bonus."
    druid: "**Druid:** outdoors, also diagonally and through trees and bushes."
    rogue: "**Rogue:** no Sneaking through monsters in a charge."
  types:
    item: Item
    weapon: Weapon
    armour: Armour
    artifact: Artifact
    potion: Potion
    spell: Spell
    trap: Trap
  stats:
    hit_points: Hit Points
    armour_class: Armour Class
    move: Move
    spell_points: Spell Points
    undead: Undead
  short_stats:
    hit_points: Hit Points
    armour_class: Armour
    move: Move
    spell_points: Spell Pts
    undead: Undead
  letters: {yellow: Y, orange: O, red: R, blue: B, purple: P}
  level: Level
  items: "Items:"
  attacks: {plain: Attack, close: Close attack, ranged: Ranged attack, power: Power Attack}
  ranged: ranged
  turning: "**Undead.** A $die roll of **$n or more** turns it."
  attack_swords: $least–$most swords, average $mean
  outdoors_only: outdoors only
  die: "Charge die: $faces"
  die_suggested: "Charge die: $faces (suggested)"
  item:
    spell_cost: Cost in Spell Points
    power_attack: "You may roll these instead. **A {star} loses the weapon.**"
    power_attack_and_special: "You may roll these instead, with {special}. **A {star} loses the weapon.**"
    rerolls: Charge rerolls
    head_start: Charge head start
    legend: "% success: {no} without this item, {yes} with it.\nA success reaches the target, but may not wound."
    attack_reroll:
      one: "**Reroll.** You may reroll $n attack die."
      other: "**Reroll.** You may reroll up to $n attack dice."
    any_reroll:
      one: "**Reroll.** You may reroll $n die."
      other: "**Reroll.** You may reroll up to $n dice."
  topics:
    swords: the swords that it rolls
    power_attack: its Power Attack
    turning: how it is turned
    charge: its charge
  strip:
    head_start: "Optional head start: {yes} and {sword} use it all; wounds, if it helps."
    no_class_rule: No class rule is counted.
    title: Charge by distance
    outdoors: Outdoors
    legend: "{yes} % success: you reach the target, but may not wound.\n{sword} Avg. swords on success, before armour. {life} Avg. HP lost."
    legend_even_loss: "{yes} % success: you reach the target, but may not wound.\n{sword} Avg. swords on success, before armour. Avg. HP lost: $loss"
    counted: counts $items
    counted_outdoors: counts $items outdoors
    none_counted: counts no items
  wounds:
    armour: Charge vs Armour Class
    best: Best chance to wound
    distance: is from a distance of
    title: "% chance to wound, by Armour Class"
  diagrams:
    path: Rolls of $rolls reach the target. Each lays a die.
    only_blanks: This Charge die has only blanks, so every charge fails.
    push: "**The push.** Choose any of these squares. The dashed pushes are diagonal."
    before: Before
    after: After
    you: You
    foe: Target
  charge:
    name: Charge
    subtitle: Instead of a move action
    who: Every hero may charge; so may some monsters.
    declare: Shout **“Charge!”** at a target down a **straight, empty** path. Open doors are fine.
    roll: Roll the Charge die and advance that far. Lay the next attack die on the space you left. Repeat.
    arrive: On **reaching the target** or laying all $dice, take its space and push it to any adjacent one, diagonals too. Whoever enters a trap sets it off.
    strike: Roll the laid dice, **Special** and **Skull**. If you have an action left, you may then attack; after a diagonal push, only with a druid’s staff.
    classes: "**Fighter:** +$bonus sword. **Rogue:** no Sneaking through monsters. **Druid:** outdoors, also diagonally and through trees and bushes."
    blank:
      face: "{blank} Blank Charge die"
      effect: stop, no attack, lose $failure HP
    swords:
      face: "{sword} Damage"
      effect: swords − Armour Class
    skull:
      face: "{skull} Each skull"
      effect: lose $skull HP, armour or not
    star:
      face: "{star} Star"
      effect: target loses its next turn
  odds:
    name: Charge Odds
    subtitle: With no class or items
    columns:
      distance: Dist.
      success: Success
      reroll: With a reroll
      swords: Avg. swords
      lost: Avg. HP lost
      star: Loses a turn
    note: A success reaches the target, but may not wound. Distance counts the target’s space. Swords are for a success, before armour; a fighter adds $bonus, so reads armour as $bonus less. The lost turn is the target’s.
