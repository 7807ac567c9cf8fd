havokk:
  hp: HP
  vigor: Vigor
  spirit: Spirit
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
  loads:
    high: high end
    middle: midpoint
    low: low end
  topics: {load: its load, swim: its swim, reach: its reach, fall: its fall damage}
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
    range: "**Load** $range, counted at its $point."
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
    brief: 'Add up loads, each at its **$point**. Round move up. 100\* cannot be lifted (our reading).'
    adding: "**Add up the loads**, each range at its $point, and round move up. Equipped items count only if they state a weight."
    lifting: '\*Our reading: a flat $full **cannot be lifted**, and whoever tries cannot move.'
    own: An item’s **own weight** replaces the table’s. A mass counts as its share of the carrier’s body weight.
    hands: A slot holds one item. To lift with **both hands**, put down weapon and shield.
    full: Exactly $full is a **full load**, which swims at no more than $swim of unloaded move. Nobody swims with more.
  diagrams:
    you: You
    friend: Friend
    foe: Foe
    diagonal: "**A closed diagonal.** You cannot slip between two foes who touch at a corner."
    elevation: "**From the side.** $across units across and $up up cost $total move."
    reach: One unit of reach
    sight: Between two medium figures, from the side (suggested)
  reminders:
    movement:
      name: Movement
      subtitle: The Lore Master has the last word
      move: One action moves you **$units units**, unless your card differs. Count from your centre unit, and end in free space that fits you.
      passing: Pass friends where there is room. **Foes block**; two corner to corner close that diagonal.
      height: Each unit of height costs **$cost move**. The Lore Master rules on difficult terrain.
      flying: Track **flyers’** height, mounts too. After each move the Lore Master rules if one stays up. Forced down, it falls. Riders may usually attack.
      swimming: "**Swim at $half** your move under load, unless a trait frees you. Full load: at most **$laden** of unloaded move. Round up. Overloaded, you cannot swim."
      no_attacks: You **cannot attack while swimming**, unless a card allows it.
    falling:
      name: Climbing and Falling
      subtitle: Reminder
      climb: To climb **$units or more** units without stopping, roll above the number of units on a **Vigor** check.
      fail: Fail by **$by or more** and you fall. The Lore Master rules on a smaller miss.
      hanging: Left hanging? Check again to go on.
      damage: Damage by units fallen, rounded up
      unhurt: unhurt
      of_hp: of max HP
      defeated: defeated
    size:
      name: Size and Reach
      subtitle: Reminder
      measure: Size goes by the **longest side**, in units.
      treading: Large and colossal movers often tread over smaller things.
      size: Size
      side: Longest side
      up_to: up to $n
      under: under $n
      from: $n or more
    sight:
      name: Line of Sight
      subtitle: Reminder
      line: To see a target, your line must cross the centre of **one empty unit**.
      compare: Compare a blocker with the **larger** of viewer and target.
      spirit: "**Blocked:** the Lore Master may still allow it, at **$penalty** on a Spirit check."
      fate: "**Hindered:** the Lore Master rules, or calls for a **Fate** check."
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
