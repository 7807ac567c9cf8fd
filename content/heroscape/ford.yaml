# A map to build from your own tiles, and a battle on it. Print armies.yaml for the cards.
game: heroscape
title: Tollgate Ford

use:
  - cardgen:heroscape/armies

maps:
  - name: Tollgate Ford
    plan: |
      r . . p p . . . h
       . . . p . . r r .
      h . # . p . r r .
       s . . . p s s w w
      w w w s p w w w w
       w w s p . . # . s
      . r r . p . . . h
       r r . . p . . . .
      h . . . p p . . r
    levels: |
      3 2 2 2 2 2 2 2 2
       2 2 2 2 2 2 3 4 2
      2 2 2 2 2 2 3 3 2
       1 2 2 2 2 1 1 1 1
      1 1 1 1 2 1 1 1 1
       1 1 1 2 2 2 2 2 1
      2 3 3 2 2 2 2 2 2
       4 3 2 2 2 2 2 2 2
      2 2 2 2 2 2 2 2 3
    starts: ["B1-G1, B2-E2", "C9-H9, D8-G8"]

scenarios:
  - name: Pay the Toll
    art: 🌉
    map: Tollgate Ford
    pieces: [card, page]
    printed_elsewhere: true
    points: 250
    rounds: 8
    text: The bridge is the road at **E5**.
    win: Score **1** at the end of each round in which you hold the bridge. The first to **4** wins, or else whoever has more.
    teams:
      - {name: Oskavar, figures: [Old Rubblejaw, Countess Vesper, Ashpit Sappers]}
      - {name: Maren, figures: [Captain Halyard, Tollgate Watch]}
