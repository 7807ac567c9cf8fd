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
  # What each power does, in our own words, under the rules of 2017.
  powers:
    edition: 2017 rules · PAC v2018.01
    abilities: Abilities
    color:
      red: red
      orange: orange
      yellow: yellow
      lime: lime
      green: green
      light-blue: light blue
      dark-blue: dark blue
      purple: purple
      pink: pink
      brown: brown
      black: black
      gray: grey
    does:
      flurry: >-
        Close action: make one or two close attacks.
      leap-climb: >-
        Move action: add 2 to break away, and cross elevated, hindering and outdoor blocking terrain
        and foes’ squares freely. Its close attacks reach other elevations.
      phasing-teleport: >-
        Move action: leave foes with no roll, and pass through figures and elevated, hindering and
        blocking terrain.
      earthbound-neutralized: >-
        It loses Willpower and all Improved Movement and Improved Targeting.
      charge: >-
        Power action: move up to half its speed, then take a close action for free. Nothing knocks
        it back.
      mind-control: >-
        Close or range action (range at least 4): a hit does no damage. You briefly control the
        target: it may move at half speed and attack, in either order.
      plasticity: >-
        It adds 2 to break away, and adjacent foes subtract 2. Those no larger than it must roll,
        and must stop beside it.
      force-blast: >-
        Power action: knock an adjacent foe back 1d6 squares. Its attacks may also knock back, a
        square for each damage taken.
      sidestep: >-
        Free action: a move of 2 squares at most.
      hypersonic-speed: >-
        Power action: attack once partway through a move, at half range. It passes foes without
        stopping, and carries nobody. It always adds 2 to break away.
      stealth: On other players’ turns, hindering terrain blocks any line of fire to it.
      running-shot: >-
        Power action: move up to half its speed, then take a range action for free.
      blades-claws-fangs: >-
        On a hit in a close action, you may swap its normal damage for 1d6, never less than its
        printed damage −1.
      energy-explosion: >-
        Range action: the attack also targets everyone next to a target. Each hit deals 2 damage.
      pulse-wave: >-
        Range action, even beside a foe: attack everyone in half range and line of fire, one at
        least a foe. Figures block nothing, others’ powers there are off, and printed defense
        counts. With several targets, each hit deals 1.
      quake: >-
        Close action: attack every adjacent foe at once. With several targets, each hit deals 2. It
        may knock back, a square for each damage taken.
      super-strength: >-
        It lifts heavy objects. Its close attacks may knock back, a square for each damage taken.
      incapacitate: >-
        Close or range action: a hit gives an action token and no damage. A target that had two
        tokens already takes 1 penetrating damage.
      penetrating-psychic-blast: >-
        Range action: an attack with penetrating damage, which Toughness and the like do not reduce.
      smoke-cloud: >-
        Power action: until your next turn, up to 6 joined squares in range (at least 4), one in
        line of fire, are hindering. Foes in them have attack −1.
      precision-strike: >-
        Against a single target, its damage is never reduced below 1, and a Super Senses roll is 1
        lower.
      poison: >-
        Free action, before it moves or is placed this turn: each adjacent foe is dealt 1 damage.
      steal-energy: It heals 1 click after each close attack of its own that damages a foe.
      telekinesis: >-
        Power action, range at least 6: move an object or throw it as an attack, or shift a
        one-square figure up to 6 squares. A foe must be hit first, for no damage. Both places must
        be in range and line of fire, and in line of each other for a figure, which cannot then use
        this power this turn.
      super-senses: >-
        When an attack would hit it, roll 1d6: a 5 or 6 makes that a miss.
      toughness: It takes 1 less damage.
      defend: Friends next to it may use its printed defense as their own.
      combat-reflexes: Its defense is 2 higher against close attacks. Nothing knocks it back.
      energy-shield-deflection: Its defense is 2 higher against range attacks.
      barrier: >-
        Power action: until your next turn, up to 4 joined clear squares in range (at least 4), one
        in line of fire, are blocking.
      mastermind: >-
        It may pass a foe’s damaging hit to an adjacent friend whom that attack does not hit, and
        who costs less or shares a keyword.
      willpower: It may ignore pushing damage, which comes with a second action token.
      invincible: It takes 2 less damage, even if penetrating, and never more than 3 at once.
      impervious: >-
        It takes 2 less damage. Against an attack, roll 1d6: on a 5 or 6 it takes none.
      regeneration: >-
        Power action: it heals half of 1d6 clicks, rounded up.
      invulnerability: It takes 2 less damage.
      ranged-combat-expert: >-
        Power action: a range attack on one target, with +2 attack, +2 damage, or +1 to each.
      battle-fury: >-
        It takes no range action, makes no range attack and is never carried. Mind Control and
        Incapacitate cannot target it, and Shape Change fails against it.
      support: >-
        Power action, with no foe next to it or to an adjacent friend: if 2d6 plus its attack
        reaches that friend’s defense, the friend heals 1d6 −2 clicks, at least 2.
      exploit-weakness: >-
        Close action: an attack with penetrating damage, which Toughness and the like do not reduce.
      enhancement: Friends next to it have +1 damage in range attacks.
      probability-control: >-
        Once a turn, have an attack or break away roll made again, for a figure in range (at least
        6) and line of fire.
      shape-change: >-
        When an attack would target it, roll 1d6: on a 5 or 6 that attacker cannot target it this
        turn, and may pick another.
      close-combat-expert: >-
        Power action: a close attack with +2 attack, +2 damage, or +1 to each.
      empower: Friends next to it have +1 damage in close attacks.
      perplex: >-
        Free action: until your next turn, raise or lower by 1 one combat value of a figure in range
        (at least 6) and line of fire.
      outwit: >-
        Free action: until your next turn, a foe in range (at least 6) and line of fire loses one
        standard or special power that you name.
      leadership: >-
        You get 1 more action a turn, however many have this. As your turn starts, roll 1d6: a 5 or
        6 takes an action token off an adjacent friend who costs less or shares a keyword.
    improved_movement:
      elevated: It changes elevation anywhere, with no stairs.
      hindering: Hindering terrain neither stops nor slows it.
      water: Water neither stops nor slows it.
      blocking: It passes through blocking terrain and walls.
      indoor-blocking: It passes through blocking terrain indoors.
      outdoor-blocking: It passes over blocking terrain outdoors.
      destroy-blocking: It passes through blocking terrain, which is destroyed after the move.
      characters: It leaves foes with no roll, and passes by or through them without stopping.
      move-through: It passes by or through foes without stopping, but must still break away.
    improved_targeting:
      elevated: It sees past elevated terrain.
      hindering: It sees through hindering terrain as if it were clear.
      blocking: It sees through blocking terrain and walls.
      outdoor-blocking: It sees past blocking terrain outdoors.
      destroy-blocking: >-
        A range attack may go through one wall or blocking square, which is then destroyed.
      characters: It sees past all figures.
      friendly-characters: It sees past friends.
      opposing-characters: It sees past foes.
      adjacent: Being next to a foe does not stop its range attacks.
    label:
      move-through: move through
      friendly-characters: friendly characters
      opposing-characters: opposing characters
      adjacent: adjacent
    flight:
      name: Flight
      text: >-
        Its moves cross elevated, hindering and outdoor blocking terrain and foes’ squares freely,
        but it must still break away. It may carry one friend.
    swim:
      name: Swim
      text: Water does not slow it, and there its defense is 1 higher against range attacks.
    passenger:
      name: Passenger:X
      text: It may carry up to X friends who are smaller, or its own size with no {wing}.
    indomitable:
      name: Indomitable
      text: >-
        It has Willpower: it may ignore the pushing damage of a second action token.
    sharpshooter:
      name: Sharpshooter
      text: Foes do not block its lines of fire, and it may make range attacks while next to one.
    autonomous:
      name: Autonomous
      text: Its actions use up none of your turn’s total.
    stop:
      name: STOP
      text: >-
        Damage from a foe’s attack turns the dial no further than this click. Here Regeneration and
        Support heal 1 less. Outwit and Pulse Wave cannot switch it off.
    tiny:
      name: Tiny
      text: Its defense is 1 higher against range attacks.
    giant:
      name: Giant
      text: >-
        Its close attacks reach 2 squares. It steps over elevated, hindering and outdoor blocking
        terrain, and sees and is seen over it.
    colossal:
      name: Colossal
      text: >-
        Its close attacks reach 3 squares. It steps over elevated, hindering and outdoor blocking
        terrain, and sees and is seen over it. With two action tokens it may still act, for 1
        unavoidable damage, and keeps them.
