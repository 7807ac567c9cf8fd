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
