heroscape:
  stat:
    life: Life
    move: Move
    range: Range
    attack: Attack
    defense: Defense
    points: Points
    hexes: Hexes
    throw_range: Throw range
    throw_dice: Attack dice
  size:
    small: Small
    medium: Medium
    large: Large
    huge: Huge
  hit_zone: Hit zone
  part: Part $n of $total
  height: Height $n
  hexes:
    one: $n hex
    other: $n hexes
  hero:
    any: Hero
    unique: Unique hero
    uncommon: Uncommon hero
    common: Common hero
    event: Event hero
  squad:
    any: Squad
    unique: Unique squad
    uncommon: Uncommon squad
    common: Common squad
    event: Event squad
    of: $squad of $n
  throws:
    its_throw: its throw
    strong: Super Strength throw
    dice: Dice
    life_left: the object’s life left
    anyone: Throws a $size object
    range: range $n
  track:
    plain: Life left · cross off one for each wound
    with_dice: Life left, and its attack dice
  object:
    its_throw: how it is thrown
    kind: Destructible object
    throwing: Throwing
    fixed: Cannot be thrown
    no_size: it has no size
    too_big: it is too big
    hits: Its landing hits
    suffers: This object
    wounded: takes 1 wound per {skull} (average $mean)
    defends: is attacked too, and defends
    anyone: Anyone else throws it
    lands: Lands on
    one_level: $n hexes of one level
    even_ground: $n hexes of even ground
  casual:
    name: Casual rules
    hits: the defender
    steps:
      who: As a **special attack**, a figure with **Super Strength** picks an adjacent, unoccupied object.
      lands: Choose a defender in range, and place the object beside it.
      attack: Roll the dice for the object’s size. The defender defends as usual.
      after: The object itself takes **1 wound for each {skull}** that you rolled.
  classic:
    name: Classic rules
    hits: all adjacent figures
    steps:
      who: Once, just **before or after its turn**, an unengaged figure with **Super Strength** picks an adjacent, unoccupied object.
      lands: Place the object on any empty space in range.
      attack: >-
        Roll once for all: **1 die per life the object has left**. No power or glyph for normal or
        special attacks applies.
      after: The object and each figure beside it, even the thrower, defend separately. Measure height advantage against the object.
  draft:
    name: Draft rules
    hits: adjacent figures and objects
    steps:
      who: Once, **after its turn**, an unengaged figure picks an adjacent, unoccupied object. The top row needs **Super Strength**.
      lands: Put it on an empty space in range, in clear sight.
      attack: >-
        Roll once for all: **1 die per life the object has left**. No power or glyph for normal or
        special attacks applies.
      after: The object and each figure and object beside it, even the thrower, defend separately.
  diagrams:
    flight: "A $size object: range $range"
    thrower: Thrower
    object: Object
    defender: Defender
    sight: Clear sight
    thrown: Thrown object
    other: Other object
    casual: "**{swords} Only the defender** is attacked: $dice dice for a $size object."
    classic: "**{swords} Attacked:** the object, and adjacent figures of any side."
    draft: "**{swords} Attacked:** the object, and all adjacent figures and objects."
  reminders:
    throwing:
      name: Throwing
      subtitle: Reminder · destructible objects
      anyone: Anyone
      several_hexes: An object of several hexes lands on one level, all within range of where it stood.
      even_ground: An object of several hexes needs even ground on one level, all within range of where it stood.
    objects:
      name: Destructible Objects
      subtitle: Reminder · attacking the scenery
      points:
        swords: Attack an object as you would a figure.
        shield: Any other player rolls its **defense**.
        life: Remove it when its wounds reach its **life**.
        "no": Nothing destroys it outright.
        throw: To be thrown, it must have a **size**, be unoccupied, and be adjacent to the thrower. It may be attached to terrain.
      die: The combat die
      faces:
        skull: "{skull} Skull"
        shield: "{shield} Shield"
        blank: "{blank} Blank"
      share: $n in $sides
