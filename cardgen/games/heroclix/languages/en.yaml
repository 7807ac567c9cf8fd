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
  points: $n pts
  see_card: Its rules are on its card.
  priced_object: $weight · $n pts
  object_damage: its damage
  treasure_card: Treasure
  bystanders:
    bystander: Bystander
    autonomous: Autonomous
    speed: Speed
    attack: Attack
    defense: Defense
    damage: Damage
  # An Innocent's back. Its four lines have room for 25, 35, 28 and 20 characters.
  # `cover` and `covered` are one sentence.
  captured:
    heading: Captured
    burden: Speed $speed · Passenger:$passengers
    rescue: Freed if captor is hit or damaged.
    cover: Only Sharpshooters shoot a
    covered: non-Protector captor.
  size:
    tiny: tiny
    standard: standard
    giant: giant
    colossal: colossal
  diagrams:
    before: "Before: speed $speed − $penalty = $moved"
    after: After
    carrier: Carrier
    friend: Smaller friend
    adjacent: Adjacent
    speed_lost: "**Speed lost** for those you carry. It is never more than $most."
  reminders:
    innocents:
      name: Innocents
      subtitle: Reminder · fan variant
      evasion: >-
        **Evasion** is an Innocent’s move, the $dice roll that hits it, and how far it may start
        from the centre line across the map’s width. Nothing modifies it.
      how_many: >-
        **Place** up to one per Object you give up (in a scenario, per figure), plus one per
        figure that starts with Leadership. Regular games rarely have over $most in all.
      mix: The map gets equal numbers of each Evasion; extras go to the highest, one each.
      no_obstacle: They block no move or line of fire.
      moving: >-
        **Spend an action** to move one that you did not place. It takes no action token, and never
        enters a square that holds or adjoins a figure.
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
        A captor who is **hit**, even for 0, or takes a **click of damage** releases it to an
        adjacent square that the opponent picks.
      release: >-
        **Letting go** is a free action, at any time. That team cannot retake it this turn or on its
        next.
    carry:
      name: Carry
      subtitle: Reminder · 2017 rules
      pick: >-
        **Pick** $n adjacent, smaller friend that is no Vehicle and holds no object.
      move: >-
        **Move**, even 0 squares, at **speed $each** for each one carried (at most $most), and pick
        up no object on the way.
      place: >-
        **Place** the friend adjacent: it takes no costed action this turn. No room? It stays
        behind, and the speed is still lost.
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
        **CLOSE Destroy.** With **damage $damage or more**, destroy an adjacent wall or square of
        blocking terrain, or an object in or next to your square. This is not an attack.
      range_destroy: "**RANGE Destroy.** The same, within your range (if above 0) and line of fire."
      combining: >-
        *Destroy and Object actions work with Charge and Running Shot, but with few other powers.*
      no_vehicles: All but Vehicles
      pick_up: >-
        **Object Pick Up.** Once a move, take or drop a light object on or beside your path. A
        heavy one needs Super Strength.
      close_object: >-
        **CLOSE Object.** Make a close attack with a held object, which is destroyed.
      range_object: >-
        **RANGE Object.** Make a range attack on one target, up to **$range squares** or your range
        if longer. The held object is destroyed.
      hide: >-
        **Hide** ($sizes). As your turn ends, you may make a square you share with a heavy object
        hindering, until your next turn or one of you is gone.
      damage: Damage
      swung: CLOSE Object
      thrown: RANGE Object, fixed
  scenarios:
    mode:
      scenario: Scenario
      regular: Regular game
    innocents: Innocents
    place: Place
    reach: Most squares from the centre line
    who: Who places, at most
    figures:
      one: $n figure
      other: $n figures
    objects:
      one: $n Object
      other: $n Objects
    leaders: $n Leadership
    team: Team $n
    points: $n points a team
    heroic: Its captors are Protectors, open to range attacks.
    nobody: No Innocents are placed.
    at_least: at least $points
    gives_up: Gives up $objects
    placing: these numbers
    bands: Where the Innocents start
    rows: in rows $first to $last
    places:
      one: Places up to $n Innocent ($why)
      other: Places up to $n Innocents ($why)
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
    dial_side: Combat dial
    starts: Starting lines
    start: $points pts on click $click
    cost: $name (+$n pts)
    grants: Grants $powers.
    clicks:
      one: click $list
      other: clicks $list
    click: Click
    row:
      speed: Speed
      attack: Attack
      defense: Defense
      damage: Damage
    derived:
      carrying: Carrying $n
      captor: With Innocent
      speed_is: Speed is $speeds.
      when_carrying: carrying $n
      when_captor: holding an Innocent
      carry_costs:
        one: Carrying costs $each speed.
        other: Each costs $each speed, $most at most.
      captor_costs: Holding an Innocent costs $n speed.
      carries_nobody: Carries nobody.
      carries_tiny:
        one: Carries $n tiny friend.
        other: Carries $n tiny friends.
      carries_smaller:
        one: Carries $n smaller friend.
        other: Carries $n smaller friends.
      carries_tiny_or_equal:
        one: Carries $n tiny friend who cannot fly.
        other: Carries $n tiny friends who cannot fly.
      carries_smaller_or_equal:
        one: Carries $n smaller friend, or a non-flier of its size.
        other: Carries $n friends, each smaller or a non-flier of its size.
      light:
        label: Light object
        deals: Hits for $n with a light object.
        adds: A light object adds $n to close damage.
        throws: Throws a light object $range squares for $light damage.
      heavy:
        label: Heavy object
        deals: Hits for $n with a heavy object.
        adds: A heavy object adds $n, $when.
        throws: Throws an object $range squares for $light damage, or $heavy if heavy.
      destroys: Destroys terrain and objects $when.
      never_destroys: Too weak to destroy terrain or objects.
      may_change: A power may change $what.
      topics:
        carrying: how it carries
        objects: its use of objects
        destroying: what it destroys
      always: on every click
      on_clicks:
        one: on click $list
        other: on clicks $list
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
      flight: Flight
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
