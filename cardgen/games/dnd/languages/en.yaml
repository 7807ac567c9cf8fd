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
    druid: "**Druid:** outdoors, also diagonally or through trees and bushes."
    rogue: "**Rogue:** no Sneaking through monsters in a charge."
  types:
    item: Item
    weapon: Weapon
    armour: Armour
    artifact: Artifact
    potion: Potion
    spell: Spell
  stats:
    hit_points: Hit Points
    armour_class: Armour Class
    move: Move
    spell_points: Spell Points
  short_stats:
    hit_points: Hit Points
    armour_class: Armour
    move: Move
    spell_points: Spell Pts
  letters: {yellow: Y, orange: O, red: R, blue: B}
  level: Level
  items: "Items:"
  attack: Attack
  attack_swords: $least–$most swords, mean $mean
  outdoors_only: outdoors only
  die: "Charge die: $faces"
  die_suggested: "Charge die: $faces (suggested)"
  item:
    rerolls: Charge rerolls
    head_start: Charge head start
    legend: "% success: {no} without this item, {yes} with it"
  strip:
    title: Charge by distance
    outdoors: Outdoors
    legend: "{yes} % success · {sword} mean swords if so · {life} mean HP lost"
    legend_even_loss: "{yes} % success · {sword} mean swords if so · mean HP lost: $loss"
  charge:
    name: Charge
    subtitle: Instead of a move action
    declare: Shout **“Charge!”** at a target down a **straight, empty** path. Open doors are fine.
    roll: "Roll the Charge die, advance that far and lay the next attack die. Repeat."
    arrive: On **reaching the target** or laying all $dice, take its space and push it to any adjacent one, diagonals too. Traps go off for both.
    strike: Roll the laid dice, **Special** and **Skull**. An attack action may follow, unless you pushed diagonally and have no druid’s staff.
    classes: "**Fighter:** +$bonus sword. **Rogue:** no Sneaking through monsters. **Druid:** outdoors, also diagonally and through trees and bushes."
    blank:
      face: "{blank} Blank Charge die"
      effect: stop and lose $failure HP
    swords:
      face: "{sword} Swords"
      effect: damage, less Armour Class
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
      swords: Mean swords
      lost: Mean HP lost
      star: Loses a turn
    note: Distance counts the target’s space. Swords are for a success, before armour; a fighter adds $bonus. The lost turn is the target’s.
