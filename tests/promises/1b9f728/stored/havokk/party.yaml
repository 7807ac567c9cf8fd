# Six heroes, and six things that guard the vault. Get the idol to the shore.
game: havokk
title: The Sunken Vault

# The items can be referred to here, but print only with their own set.
use:
  - gear.yaml

characters:
  # `move` defaults to 5. `weight` is needed only to hold an item that states a mass.
  - name: Maren Tidewell
    art: 🧝🏽‍♀️
    role: Ranger
    size: medium
    hp: 20
    weight: 62 kg
    equipped:
      - Yew Longbow
      - Cragstep Boots
    carries:
      - Knotted Rope
    powers:
      - Lookout: Friends within 3 units cannot be surprised.

  - name: Brother Odo
    art: 🧙🏿‍♂️
    role: Mystic
    size: medium
    hp: 16
    equipped:
      - Warding Beads
    carries:
      - item: Mending Draught
        count: 3
    powers:
      - Featherfall: Once a battle, a friend in sight takes no damage from a fall.

  - name: Hilde Stonebrow
    art: 👩🏻‍🦰🛡️
    role: Guardian
    size: medium
    hp: 28
    weight: 90 kg
    equipped:
      - Delver’s Pick
      - Oak Roundshield
    carries:
      - Tithe Sack
    powers:
      - Rooted: Foes cannot push her.

  - name: Pip Underlatch
    art: 🥷🏼
    role: Burglar
    size: small
    hp: 14
    move: 6
    weight: 28 kg
    equipped:
      - Ferry Knife
    carries:
      - Knotted Rope
    powers:
      - Underfoot: May pass through large and colossal foes.

  - name: Thistledown
    art: 🧚🏾
    role: Sprite
    size: tiny
    hp: 8
    move: 7
    flies: true
    carries:
      - Mending Draught
    powers:
      - Glimmer: Lights everything within 4 units.

  - name: Gentle Grum
    art: 👹
    role: Porter
    size: large
    hp: 40
    weight: 320 kg
    carries:
      - Drowned Idol
    powers:
      - Leg Up: An adjacent friend climbs 4 units with no check.

  - name: Reed Siren
    art: 🧜🏼‍♀️
    role: Monster
    size: medium
    hp: 18
    free_swimmer: true
    equipped:
      - Ferry Knife
    powers:
      - Undertow: May attack while swimming. A hit pulls the target 1 unit.

  - name: Vault Rat
    art: 🐀
    role: Monster
    size: tiny
    hp: 4
    move: 6
    copies: 2
    powers:
      - Pilfer: On a hit, it takes a tiny item that the target carries.

  - name: Belfry Bat
    art: 🦇
    role: Monster
    size: small
    hp: 7
    move: 8
    flies: true
    powers:
      - Echoes: Needs no line of sight within 3 units.

  - name: Drowned Sentry
    art: 🧟
    role: Monster
    size: medium
    hp: 22
    move: 4
    equipped:
      - Ferry Knife
      - Oak Roundshield
    powers:
      - Breathless: Walks along the bottom instead of swimming.

  - name: Moat Lurker
    art: 🐊
    role: Monster
    longest_side: 5
    hp: 34
    move: 4
    free_swimmer: true
    powers:
      - Death Roll: May attack while swimming. A hit stops the target’s next move.

  - name: Old Silt
    art: 🐉
    role: Dragon
    size: colossal
    hp: 80
    move: 6
    flies: true
    carries:
      - River Skiff
    powers:
      - Downdraft: Spend an action to force down every flyer within reach.
