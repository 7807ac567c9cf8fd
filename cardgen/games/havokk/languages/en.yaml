havokk:
  hp: HP
  move: Move
  swim: Swim
  reach: Reach
  load: Load
  moves: Move $pace
  too_heavy: Too heavy
  unliftable: cannot lift
  full_move: Full move
  move_by_load: Move by load
  suggested: $title · suggested
  pace:
    full: full
    none: "0"
  size:
    tiny: tiny
    small: small
    medium: medium
    large: large
    colossal: colossal
  slot:
    weapon: weapon
    shield: shield
    armor: armour
    head: head
    feet: feet
    ring: ring
  item:
    plain: Item
    sized: $size item
    slot: $slot slot
    by_carrier: "% load by carrier"
    body_weight: Body weight needed
    or_more: $unit or more
    anyone: On any carrier
    alone: Move, with this alone
    equipped: Equipped
    move_suggested: $title · move suggested
    free_when_equipped: "**Equipped,** it adds no load."
    no_load: no load
    both_hands: "**Both hands.** Put down any other weapon or shield."
  character:
    equipped: Equipped
    carries: Carries
    flies: "**Flies.** Falls if a foe forces it down."
    free_swimmer: "**Swimmer.** Water does not halve its move."
    move_by_load: Move by load
    suggested: suggested
    fall: Fall damage
    units: by units fallen
  table:
    homebrew: Homebrew encumbrance table
    uses: Load table
    objects: Load in %, by size of object
    carrier: Carrier
    brief: Add up loads, each at its **high end**. Round move up. {no} cannot be lifted.
    adding: "**Add up the loads**, each range at its high end, and round move up. Equipped items count only if they state a weight."
    lifting: A flat $full **cannot be lifted**, and whoever tries cannot move.
    own: An item’s **own weight** replaces the table’s. A mass counts as its share of the carrier’s body weight.
    hands: A slot holds one item. To lift with **both hands**, put down weapon and shield.
    full: Exactly $full is a **full load**, which swims at $swim move. Nobody swims with more.
  reminders:
    movement:
      name: Movement
      subtitle: The Lore Master has the last word
      move: One action moves you **$units units**, unless your card differs. End in free space that fits you.
      passing: Pass through friends. **Foes block.**
      height: Each unit of height costs **$cost move**.
      flying: Track a **flyer’s** height. It falls if a foe forces it down.
      swimming: "**Swim at $half** your unloaded move unless a trait frees you, and at **$laden** with a full load. Round up."
      no_attacks: No swimmer attacks, even a freed one, unless a card allows it.
    falling:
      name: Climbing and Falling
      subtitle: Reminder
      climb: To climb **$units or more** units, make a **Vigor** check above the number of units.
      fail: Fail by **$by or more** and you fall. The Lore Master rules on less.
      hanging: Left hanging? Check again to go on.
      damage: Damage by units fallen, rounded up
      unhurt: unhurt
      of_hp: of max HP
      defeated: defeated
    size:
      name: Size and Reach
      subtitle: Reminder
      measure: Measure the **longest side**, in units.
      size: Size
      side: Longest side
      up_to: up to $n
      under: under $n
      from: $n or more
    sight:
      name: Line of Sight
      subtitle: Reminder
      line: The line must cross the centre of **one empty unit**.
      compare: Compare a blocker with the **larger** of viewer and target.
      spirit: The Lore Master may allow a blocked view, at **$penalty** on a Spirit check.
      blocker: If the blocker is
      when_clear: Smaller
      when_hindered: Equal
      when_blocked: Larger
      clear: clear
      hindered: hindered
      blocked: blocked
    encumbrance:
      name: Encumbrance
      subtitle: Standard table
