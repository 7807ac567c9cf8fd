# Every label and generated sentence, in English. A phrase takes its numbers as $name.
shared:
  language_names: English
  decimal_mark: .
  percent: $n%
  either: $first or $last
  both: $first and $last
  # For a conjunction that changes with the next sound: its other form, and a regular expression
  # for the start of the words that take it.
  either_variant: $first or $last
  either_variant_before: ""
  both_variant: $first and $last
  both_variant_before: ""
  continued: continued
  continues: continues
  reminder: Reminder
sheet:
  print_at: Print at 100%, not “fit to page”
  flip_long: Print at 100%, two-sided · **flip on the long edge**
  flip_short: Print at 100%, two-sided · **flip on the short edge**
  fold: Print at 100% · **fold on the dashed line**, glue, then cut
  calibration:
    title: Line up the backs
    front: Front
    back: Back
    print_long: Print both pages on one sheet of thin paper, at 100%, flipping on the **long edge**.
    print_short: Print both pages on one sheet of thin paper, at 100%, flipping on the **short edge**.
    hold: Hold the sheet against a window or a lamp, with the back towards you and its words upright.
    read: The front’s two lines show through. On each scale, find the dash that lies right on the line, and note its number.
    use: "Build with those numbers, X first:"
    add: "This sheet is already moved by $offset. If both scales read 0, keep that. If not, add the readings to it:"
    units: The numbers are millimetres. X moves the backs right, and Y moves them up.

cutting:
  # The README.txt beside cut files. The size of each page's cuts follows it.
  steps: |
    Paper: $paper. Cut one sheet and measure a piece before you print the rest.

    Cricut Design Space
    1. Upload a page's PNG as a Print Then Cut image. Erase nothing.
    2. Set its width to the figure below: Design Space guesses a file's size.
    3. Print from Design Space with Add Bleed on. It adds its own sensor marks.

    Silhouette Studio
    1. Print the PDF at 100%, not "fit to page". It has bleed and registration marks.
    2. Open a page's SVG or DXF, check its size below, and centre it on the upright page.
    3. Turn on three registration marks: inset $inset mm, length $length mm, thickness $thickness mm.

    Width x height of the cuts
heroclix:
  # A token's label has room for 14 characters.
  evasion: Evasion
  weight:
    light: Light
    heavy: Heavy
  object:
    light: Light object
    heavy: Heavy object
  treasure:
    light: Pts · Light
    heavy: Pts · Heavy
  # An Innocent's back. Each rule is one line, with room for 20, 32, 28 and 18 characters.
  captured:
    heading: Captured
    speed: "Captor: speed $speed"
    cover: No range attacks at the captor
    rescue: A hit or damage frees it
    carry: Passenger:$passengers
  size:
    tiny: tiny
    standard: standard
    giant: giant
    colossal: colossal
  reminders:
    innocents:
      name: Innocents
      subtitle: Reminder · fan variant
      evasion: >-
        **Evasion** is an Innocent’s move, the $dice roll that hits it, and how far from the
        centre line it may start. Nothing modifies it.
      how_many: >-
        **Place** up to one per Object you give up (in a scenario, per figure), plus one per
        figure that starts with Leadership. Regular games rarely have over $most in all.
      mix: Use equal numbers of each Evasion; extras go to the highest, one each.
      no_obstacle: Moves and lines of fire pass freely.
      moving: >-
        **Moving** one costs an action; whoever placed it may not. It takes no action token, and
        never enters a square that holds or adjoins a figure.
      chance: Capture chance
      captors: Captors and Protectors
      capture: >-
        **Capture** one with a close attack that rolls its Evasion or more; ignore
        attack value.
        Vehicles cannot capture.
      captor: The captor holds it like an Object, with **speed $speed** and Passenger:$passengers.
      human_shield: >-
        **No range attack** or line of fire reaches a captor, nor does Outwit or Perplex. A
        Sharpshooter may still shoot.
      protector: A hero who takes one is its **Protector**, and gets no such cover.
      rescue: >-
        A captor who is **hit or damaged**, even for 0, releases it to an adjacent square of the
        opponent’s choice.
      release: >-
        **Letting go** is free, at any time. That team cannot retake it this turn or on its next.
    carry:
      name: Carry
      subtitle: Reminder · 2017 rules
      pick: >-
        **Pick** $n adjacent, smaller friend that is no Vehicle and holds no object.
      move: >-
        **Move**, even 0 squares, at **speed $each** for each one carried (at most $most). You
        cannot pick up an object.
      place: >-
        **Place** it adjacent: it takes no costed action this turn. No room? It stays behind, and
        the speed is still lost.
      passenger: >-
        **Passenger:X** carries up to X, tiny ones included: smaller, or the same size without
        {wing}. The highest X holds, but any Passenger:$none forbids carrying.
      symbols: What gives Passenger
      wing: "{wing} Wing symbol"
      wing_gives: Flight, Passenger:$n
      older: Old Carry ability
      older_gives: Passenger:$n, or as stated
      holding: Holding an object
      holding_gives: Passenger:$n
    abilities:
      name: Inherent Abilities
      subtitle: Reminder · 2017 rules
      everyone: Every character
      move: "**MOVE.** Move up to your speed."
      close: "**CLOSE.** Make a close attack."
      range: "**RANGE.** Make a range attack."
      carry: >-
        **Basic Carry.** Take a smaller, adjacent friend along, at speed $speed.
      close_destroy: >-
        **CLOSE Destroy.** With **damage $damage or more**, destroy adjacent blocking terrain, or
        an object in or next to your square. This is not an attack.
      range_destroy: >-
        **RANGE Destroy.** The same, within your range and line of fire.
      combining: >-
        *Destroy and Object actions work with Charge and Running Shot, but with few other powers.*
      no_vehicles: All but Vehicles
      pick_up: >-
        **Object Pick Up.** Once a move, take or drop a light object on or beside your path. A
        heavy one needs Super Strength.
      close_object: >-
        **CLOSE Object.** Make a close attack with a held object, which is destroyed.
      range_object: >-
        **RANGE Object.** Throw it at one target, up to **$range squares** or your range if longer.
        It is destroyed.
      hide: >-
        **Hide** ($sizes). As your turn ends, you may make a square you share with a heavy object
        hindering, until your next turn or either leaves.
      damage: Damage
      swung: CLOSE Object
      thrown: RANGE Object
  scenarios:
    mode:
      scenario: Scenario
      regular: Regular game
    innocents: Innocents
    place: Place
    reach: Squares from the centre line
    who: Who places, at most
    figures:
      one: $n figure
      other: $n figures
    objects:
      one: $n Object
      other: $n Objects
    leaders: $n Leadership
    team: Team $n
    nobody: No Innocents are placed.
  characters:
    points: Points
    pts: pts
    ko: KO
    character: Character
    vehicle: Vehicle
    range: Range $n
    targets:
      one: $n target
      other: $n targets
    flight: Flight
    dolphin: Swims
    indomitable: Indomitable
    sharpshooter: Sharpshooter
    passenger: Passenger:$n
    team_abilities: Team
    improved_movement: Improved Movement
    improved_targeting: Improved Targeting
    keywords: Keywords
    starts: Starting lines
    start: $points pts on click $click
    cost: $name (+$n pts)
    grants: Grants $powers.
    clicks:
      one: click $list
      other: clicks $list
    every_click: every click
    never: never
    carries: Carries $n $sizes
    carries_up_to: Carries $n, up to $size
    wingless: wingless $size
    carries_label: Carries
    nobody: nobody
    captor: Holding an Innocent
    destroys: Destroys terrain
    light: Light object
    heavy: Heavy, $clicks
    heavy_always: Heavy object
    object_attacks: close +$bonus, thrown $damage
    at_range: $attacks, range $range
    terrain:
      hindering: hindering
      elevated: elevated
      blocking: blocking
      water: water
      characters: characters
      indoor-blocking: indoor blocking
      outdoor-blocking: outdoor blocking
      destroy-blocking: destroys blocking
    power:
      stop: STOP
      flurry: Flurry
      blades-claws-fangs: Blades/Claws/Fangs
      super-senses: Super Senses
      ranged-combat-expert: Ranged Combat Expert
      leap-climb: Leap/Climb
      energy-explosion: Energy Explosion
      toughness: Toughness
      battle-fury: Battle Fury
      phasing-teleport: Phasing/Teleport
      pulse-wave: Pulse Wave
      defend: Defend
      support: Support
      earthbound-neutralized: Earthbound/Neutralized
      quake: Quake
      combat-reflexes: Combat Reflexes
      exploit-weakness: Exploit Weakness
      charge: Charge
      super-strength: Super Strength
      energy-shield-deflection: Energy Shield/Deflection
      enhancement: Enhancement
      mind-control: Mind Control
      incapacitate: Incapacitate
      barrier: Barrier
      probability-control: Probability Control
      plasticity: Plasticity
      penetrating-psychic-blast: Penetrating/Psychic Blast
      mastermind: Mastermind
      shape-change: Shape Change
      force-blast: Force Blast
      smoke-cloud: Smoke Cloud
      willpower: Willpower
      close-combat-expert: Close Combat Expert
      sidestep: Sidestep
      precision-strike: Precision Strike
      invincible: Invincible
      empower: Empower
      hypersonic-speed: Hypersonic Speed
      poison: Poison
      impervious: Impervious
      perplex: Perplex
      stealth: Stealth
      steal-energy: Steal Energy
      regeneration: Regeneration
      outwit: Outwit
      running-shot: Running Shot
      telekinesis: Telekinesis
      invulnerability: Invulnerability
      leadership: Leadership
heroscape:
  stat:
    life: Life
    move: Move
    range: Range
    attack: Attack
    defense: Defense
    points: Points
    throw_range: Throw range
    throw_dice: Attack dice
  size:
    small: Small
    medium: Medium
    large: Large
    huge: Huge
  height: Height $n
  hexes:
    one: $n hex
    other: $n hexes
  hero:
    any: Hero
    unique: Unique hero
    uncommon: Uncommon hero
    common: Common hero
  squad:
    any: Squad
    unique: Unique squad
    uncommon: Uncommon squad
    common: Common squad
    of: $squad of $n
  throws:
    strong: Super Strength throw
    dice: Dice
    life_left: the object’s life left
    anyone: Throws a $size object
    range: range $n
  track:
    plain: Life left · cross off one for each wound
    with_dice: Life left, and its attack dice
  object:
    kind: Destructible object
    throwing: Throwing
    fixed: Cannot be thrown
    no_size: it has no size
    too_big: it is too big
    hits: Hits
    suffers: It takes
    wounded: 1 wound a skull (average $mean)
    defends: the attack too, and defends
    anyone: Anyone else throws it
    lands: Lands on
    one_level: $n hexes of one level
  casual:
    name: Casual rules
    hits: the defender
    steps:
      who: As a **special attack**, a figure with **Super Strength** picks an adjacent, unoccupied object.
      lands: Choose a defender in range, and place the object beside it.
      attack: Roll the dice for the object’s size. The defender defends as usual.
      after: The object takes **1 wound for each {skull}**.
  classic:
    name: Classic rules
    hits: all adjacent figures
    steps:
      who: Once, just **before or after its turn**, an unengaged figure with **Super Strength** picks an adjacent, unoccupied object.
      lands: Place it on any empty space in range.
      attack: Roll **1 die for each life it has left**. This is neither a normal nor a special attack.
      after: The object and each figure beside it, even the thrower, defend separately. Measure height advantage against the object.
  draft:
    name: Draft rules
    hits: adjacent figures and objects
    steps:
      who: Once, **after its turn**, an unengaged figure picks an adjacent, unoccupied object. The top row needs **Super Strength**.
      lands: Place it in range on an empty space, in clear sight and on even ground.
      attack: Roll **1 die for each life it has left**. This is neither a normal nor a special attack.
      after: It and each figure and object beside it, even the thrower, defend separately.
  reminders:
    throwing:
      name: Throwing
      subtitle: Reminder · destructible objects
      anyone: Anyone
      several_hexes: An object of several hexes lands on one level, with no part beyond the range.
    objects:
      name: Destructible Objects
      subtitle: Reminder · attacking the scenery
      points:
        swords: Attack an object as you would a figure.
        shield: Any other player rolls its **defense**.
        life: Remove it when its wounds reach its **life**.
        "no": Nothing destroys it outright.
        throw: To be thrown, it must have a **size**, be unoccupied, and be adjacent to the thrower.
      die: The combat die
      faces:
        skull: "{skull} Skull"
        shield: "{shield} Shield"
        blank: "{blank} Blank"
      share: $n in $sides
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
