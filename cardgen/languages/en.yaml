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
    centre: Centre line
    reach: Squares from the centre, at most
    who: Who places, at most
    figures:
      one: $n figure
      other: $n figures
    objects:
      one: $n Object given up
      other: $n Objects given up
    leaders: $n Leadership
    team: Team $n
    nobody: No Innocents are placed.
    cast: "**Evasion $evasion:** $names"
