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
