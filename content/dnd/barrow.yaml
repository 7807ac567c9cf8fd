# A dungeon of five rooms, and an adventure in it. Print heroes.yaml and monsters.yaml too.
game: dnd
title: The Thornwood Barrow

use:
  - cardgen:dnd/heroes
  - cardgen:dnd/monsters

maps:
  - name: The Thornwood Barrow
    legend:
      T: {terrain: special, label: Tomb}
      W: {terrain: floor, label: Well}
      L: {terrain: floor, label: Larder}
      H: {terrain: floor, label: Hall}
    plan: |
      # # . . . T . . . # #
      # # . p . . . p . # #
      . . . . . . . . . . .
      . W . . . . . . . L h
      w w . . p . p . . . h
      w w . . . H . . . . .
      . . . . p . p . h . .
      h . . . . . . . . . .
      . . . . . . . . . . .
      t . h . S S S . . . t
      t t . . S S S . h t t
    walls:
      - C3-I3 bottom
      - C3 left
      - I3 right
      - C4-C8 right
      - I4-I8 left
      - A8-K8 bottom
    doors: [F8 bottom, C7 right, I5 left, C3 left, I3 right]
    starts: [E2-G3]

scenarios:
  - name: Wake the Bull
    art: 🐂
    map: The Thornwood Barrow
    pieces: [card, page]
    printed_elsewhere: true
    rounds: 15
    text: The monsters wait by the Tomb. They may open doors once a hero has entered the Hall.
    win: The heroes win if they defeat the **Barrow Bull** by round 15.
    teams:
      - {name: Monsters, figures: [Barrow Bull, Gloom Weaver, Toll Goblin, Cellar Rat]}
      - {name: Heroes, figures: [Maud Ironbough, Pip Quickthorn, Ysolde Ashgrove, Brother Tam]}
