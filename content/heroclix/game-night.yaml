# Three games for two players, with all that goes on the table. Print the booklet first.
game: heroclix
title: A Night on the Town
era: 2010

use:
  - cardgen:heroclix/characters
  - cardgen:heroclix/innocents

defaults:
  characters:
    pieces: [card, dial, standee]
  scenarios:
    pieces: [card, page]

# `from` prints an entry of a used set here.
characters:
  - from: Captain Beacon
  - from: Night Heron
  - from: Doc Tourniquet
  - from: Baron Bilge
  - from: Madame Fog
  - {from: Wharf Rat, copies: 2}

innocents:
  - from: Sommelier
  - from: Chef
  - {from: Waiter, copies: 2}
  - {from: Movie Star, copies: 2}
  - {from: Patron of the Arts, copies: 2}
  - from: Art Dealer
  - from: Parisienne
  - {from: Collegian, copies: 2}
  - from: Usher
  - from: Heiress
  - {from: Actor, copies: 2}
  - from: Magician

treasures:
  - from: Vintage Bottle
  - from: Ancient Scroll
  - from: Royal Crown
  - from: Master’s Violin

# A letter's `terrain` gives its rules, and its `scenery` says what is painted there.
maps:
  - name: The Lantern Lounge
    indoors: true
    legend:
      t: {terrain: hindering, scenery: table}
      s: {terrain: hindering, scenery: sofa}
      b: {terrain: hindering, scenery: counter}
      c: {terrain: blocking, scenery: crates}
      p: {terrain: blocking, scenery: pillar}
      m: {terrain: hindering, scenery: piano}
      k: {terrain: hindering, scenery: barrels}
      K: {label: Kitchen}
      C: {label: Cellar}
      B: {label: Bar}
      D: {label: Band}
      L: {label: Lobby}
      "1": {label: "A"}
    plan: |
      b b b S S S . . k k
      . K . S S S . . C .
      . . . . . . . c . .
      . . . . . . . . . .
      . b . . t . . . . .
      B b . . . . p . D .
      . b . p . 1 . . . m
      . b . . . . t . . .
      . . . t . . . . . .
      s s . . . . . . s s
      . . . . S S S . . .
      b b . L S S S . . c
    levels: |
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . 2 2
      . . . . . . . . 2 2
      . . . . . . . . 2 2
      . . . . . . . . 2 2
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
      . . . . . . . . . .
    walls: [A3-J3 bottom, G1-G3 right, A10-J10 bottom, C11-C12 right]
    doors: [A3 bottom, D3-E3 bottom, I3 bottom, G2 right, F10-G10 bottom, C10 bottom, C11 right]
    ramps: [I4-I5, I8-I9]

  - name: The Marlowe Gallery
    indoors: true
    legend:
      s: {terrain: hindering, scenery: sofa}
      b: {terrain: hindering, scenery: counter}
      c: {terrain: blocking, scenery: crates}
      p: {terrain: blocking, scenery: pillar}
      f: {terrain: hindering, scenery: plant}
      e: {terrain: hindering, scenery: exhibit}
      D: {label: Store}
      W: {label: Oils}
      E: {label: Prints}
      L: {label: Foyer}
      "1": {label: "A"}
      "2": {label: "B"}
    plan: |
      c c . . S S S S . . . c
      . . . . S S S S . D . .
      . . c . . . . . . . c .
      e . . e . . . . e e . .
      . W . . p . . p . . E .
      e . . . . . . . . . . e
      1 s . . . w w . . . . .
      . . . . . w w . . . s 2
      e . . . . . . . . . . .
      . . . . p . . p . . . e
      . . e f . . . . f e . .
      . . . . . . . . . b b .
      . . L . S S S S . . . .
      s s . . S S S S . . . f
    walls: [A3-L3 bottom, A11-L11 bottom, C4-C11 right, I4-I11 right]
    doors:
      - B3 bottom
      - F3-G3 bottom
      - L3 bottom
      - A11 bottom
      - F11-G11 bottom
      - L11 bottom
      - C6 right
      - C9 right
      - I6 right
      - I9 right
    windows: [C7-C8 right, I7-I8 right]

  - name: The Alhambra Theatre
    indoors: true
    legend:
      s: {terrain: hindering, scenery: sofa}
      b: {terrain: hindering, scenery: counter}
      c: {terrain: blocking, scenery: crates}
      p: {terrain: blocking, scenery: pillar}
      f: {terrain: hindering, scenery: plant}
      r: {terrain: hindering, scenery: seats}
      m: {terrain: hindering, scenery: piano}
      d: {terrain: hindering, scenery: desk}
      D: {label: Cast}
      P: {label: Props}
      T: {label: Stage}
      W: {label: Wings}
      X: {label: Box}
      F: {label: Foyer}
      K: {label: Tickets}
      B: {label: Bar}
      "1": {label: "A"}
    plan: |
      d d . . . S S S S S S . . . c c
      . D . . . S S S S S S . . P . .
      s . . . . . . . . . . . . . . c
      . . . . . . . . . . . . . . . .
      c . . . . . . . . . . . . . . c
      . . . . . . . . . . . . . . . .
      . W . . . f . . . . f . . . W .
      . . . . . . . T . . . . . . . .
      c . . . . . . . . . . . . . . c
      . . . p . . . . . . . . p . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . m 1 . . . . . . .
      . . . . r r r . . r r r . . . .
      X . . . . . . . . . . . . . . X
      s . . r r r r . . r r r r . . s
      . . . . . . . . . . . . . . . .
      . . . r r r r . . r r r r . . .
      . . . . . . . . . . . . . . . .
      . . . r r r r . . r r r r . . .
      . . . . . . . . . . . . . . . .
      f . . . . . . . . . . . . . . f
      . . . . p . . F . . . p . . . .
      b b b . . S S S S S S . . b b b
      . K . . . S S S S S S . . . B .
    levels: |
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . 2 2 2 2 2 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 2 2 2 2 2 . . .
      . . . 2 2 2 2 2 2 2 2 2 2 . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      2 2 . . . . . . . . . . . . 2 2
      2 2 . . . . . . . . . . . . 2 2
      2 2 . . . . . . . . . . . . 2 2
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . .
    walls:
      - A3-D3 bottom
      - D1-D3 right
      - M3-P3 bottom
      - M1-M3 left
      - D6-M6 top
      - A10-C10 bottom
      - N10-P10 bottom
      - A20-P20 bottom
    doors:
      - D2 right
      - B3 bottom
      - M2 left
      - O3 bottom
      - H6-I6 top
      - B10 bottom
      - O10 bottom
      - C20 bottom
      - H20-I20 bottom
      - N20 bottom
    ramps: [H5-H6, I5-I6, C8-D8, M8-N8, F10-F11, K10-K11, B16-B17, O16-O17]

scenarios:
  - name: Last Orders
    art: 🍷
    map: The Lantern Lounge
    points: 150
    rounds: 6
    needs: [Vintage Bottle]
    innocents: [Sommelier, Chef, Waiter, Movie Star]
    text: Put the Vintage Bottle on **A**.
    win: Score **10** for each Innocent that you hold at the end, and the Bottle’s points. The higher score wins.
    teams:
      - {name: Wreckers, figures: [Madame Fog, {character: Wharf Rat, count: 2}]}
      - {name: Watch, heroic: true, figures: [Night Heron, Doc Tourniquet]}

  - name: Private View
    art: 🖼️
    map: The Marlowe Gallery
    points: 220
    rounds: 8
    needs: [Ancient Scroll, Royal Crown]
    innocents: [Patron of the Arts, Art Dealer, Parisienne, Collegian]
    text: Put the Ancient Scroll on **A** and the Royal Crown on **B**.
    win: Score **20** for each Innocent that you hold at the end, and each Treasure’s points. The higher score wins.
    teams:
      - {name: Wreckers, figures: [Baron Bilge, Madame Fog]}
      - {name: Watch, heroic: true, figures: [Captain Beacon, Night Heron]}

  - name: Final Curtain
    art: 🎭
    map: The Alhambra Theatre
    points: 275
    rounds: 10
    needs: [Master’s Violin]
    innocents: [Usher, Patron of the Arts, Heiress, Waiter, Actor, Magician]
    text: Put the Master’s Violin on **A**.
    win: Score **20** for each Innocent carried off your edge, and the Violin’s points. The higher score wins.
    teams:
      - {name: Wreckers, figures: [Baron Bilge, Madame Fog, {character: Wharf Rat, count: 2}]}
      - {name: Watch, heroic: true, figures: [Captain Beacon, Night Heron, Doc Tourniquet]}

reminders:
  - {rule: innocents, art: 😱}
  - {rule: powers, art: ⚡}

booklets:
  - name: A Night on the Town
    subtitle: Three games for newcomers
    art: 🎭
    binding: folded
    text: |
      # The evening
      The Wreckers are out to rob the town, and the Harbour Watch is out to stop them. Between them stand the **Innocents**, who only came for a pleasant evening.

      Play the three games in order, as each is larger than the last. Whoever wins two has won the night. You need two six-sided dice, and some coins to mark actions.

      > This booklet is enough to begin. The HeroClix rulebook settles the rest.

      # Your figures
      ![Captain Beacon leads the Watch](characters/Captain Beacon)

      A figure's dial shows one **click** at a time. A colour behind a number is a power, and the cards of powers say what each does.

      | Number | Says |
      |---|---|
      | Speed | How many squares it may move |
      | Attack | What it adds to two dice |
      | Defense | The total that hits it |
      | Damage | How many clicks its hit costs the target |

      # Your turn
      1. Give actions to your figures, one each. Tonight you have two actions a turn, and three in the last game.
      2. An action moves a figure, or attacks with it. Put a coin beside it.
      3. To attack, roll two dice and add Attack. If you reach the target's Defense, turn its dial by your Damage. At **KO** it leaves the map.
      4. Take the coins from your figures that did not act. A figure with two coins must rest.

      Furniture and pictures have a green line, and are hindering terrain. Crates and pillars have a brown line, and block the way. Use the steps to change level. Tonight every door stands open.

      # The Innocents
      ![](innocents/Sommelier) ![](innocents/Actor)

      An Innocent's number is its **Evasion**: how far it runs, and what you must roll on two dice to catch it. Keep the Innocents card beside the map, as it has their rules. Each scenario's page shows where they start.

      # The three games
      ## Last Orders
      The Wreckers have come in by the kitchen, for the best bottle in the house. Learn to move, to attack and to catch an Innocent.

      ![The Lantern Lounge](maps/The Lantern Lounge)

      ## Private View
      The Treasures lie in opposite wings, and the guests are round the fountain. Two figures cannot be everywhere.

      ![The Marlowe Gallery](maps/The Marlowe Gallery)

      ## Final Curtain
      The Wreckers start backstage, and the Watch in the foyer. The aisles are quick, but the seats give cover.

      ![The Alhambra Theatre](maps/The Alhambra Theatre)

      # The Treasures
      Whoever holds a Treasure at the end scores its points.

      ![](treasures/Vintage Bottle) ![](treasures/Royal Crown)
