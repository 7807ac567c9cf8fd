# Cliffs to climb and a channel to swim, and a race across them. Print party.yaml for the cards.
game: havokk
title: Siren Cove

use:
  - cardgen:havokk/party

maps:
  - name: Siren Cove
    legend:
      V: {terrain: special, label: Vault}
      b: {terrain: bridge, color: "#a57d52"}
    plan: |
      # . . . . V . . . . # w
      . . S S . . . h . . w w
      . h S S . . . . . w w w
      . . . . . h . . w w # w
      w w . . . . w w w w w w
      w w w b w w w w w . . w
      w w w b w w w w . . h .
      w . . . . w w . . . . .
      . . h . . . . . # . . .
      . . . . # . . S S S . .
      # . . . . . h S S S . #
    levels: |
      4 4 4 4 7 7 7 4 2 2 2 1
      4 4 4 4 7 7 7 4 2 1 1 1
      2 4 4 4 4 4 4 4 1 1 1 1
      2 2 2 2 2 2 1 1 1 1 1 1
      1 1 2 2 2 1 1 1 1 1 1 1
      1 1 1 2 1 1 1 1 1 1 1 1
      1 1 1 2 1 1 1 1 1 1 1 1
      1 1 2 2 2 1 1 1 1 1 1 1
      3 3 2 2 1 1 1 1 1 1 1 1
      3 3 3 1 1 1 1 1 1 1 1 1
      3 3 3 1 1 1 1 1 1 1 1 1

scenarios:
  - name: Before the Tide
    art: 🌊
    map: Siren Cove
    pieces: [card, page]
    printed_elsewhere: true
    rounds: 10
    text: Each level is 1 unit of height. The tide takes the bridge at the end of **round 4**, and its squares become water.
    win: The heroes win if two of them stand on or beside the **Vault** at the end of a round.
    teams:
      - {name: Guardians, figures: [Reed Siren, Drowned Sentry, Belfry Bat]}
      - {name: Heroes, figures: [Maren Tidewell, Hilde Stonebrow, Pip Underlatch]}
