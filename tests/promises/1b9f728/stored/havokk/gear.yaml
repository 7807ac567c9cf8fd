# Gear and loot. The characters in party.yaml hold these.
game: havokk
title: The Sunken Vault

items:
  # With no `weight`, an item weighs what the table gives for its size, and nothing once equipped.
  - name: Ferry Knife
    art: 🗡️
    size: tiny
    slot: weapon
    text: Cuts a rope or a net without spending an action.

  - name: Yew Longbow
    art: 🏹
    size: small
    slot: weapon
    both_hands: true
    text: Ignore a hindered line of sight when you shoot from above.

  - name: Pitch Drum
    art: 🛢️
    size: medium
    both_hands: true
    text: Floats. Whoever clings to it needs no action to stay up.

  # `longest_side`, in units, may stand in for `size`.
  - name: River Skiff
    art: 🛶
    longest_side: 5
    text: Takes two medium passengers over water at the rower’s full move.

  # A percentage is the same load on every carrier. A range counts as the set’s `loads` says.
  - name: Warding Beads
    art: 📿
    size: tiny
    slot: shield
    weight: 0-1%
    text: Once a battle, reroll a Spirit check.
    flavor: One bead for each narrow escape.

  - name: Oak Roundshield
    art: 🛡️
    size: small
    slot: shield
    weight: 10%
    text: Take 1 less damage from a foe within your reach.

  - name: Cragstep Boots
    art: 🥾
    size: tiny
    slot: feet
    weight: 2%
    text: Add 2 to Vigor checks to climb.

  - name: Mending Draught
    art: 🧪
    size: tiny
    weight: 1%
    copies: 3
    text: Regain 5 HP as an action, then discard this.

  # A mass counts as a share of body weight, so the card shows who is heavy enough.
  - name: Knotted Rope
    art: 🪢
    size: tiny
    weight: 3 kg
    text: Once it is tied off, friends climb up to 8 units with no check.

  - name: Delver’s Pick
    art: ⛏️
    size: small
    slot: weapon
    weight: 9 lb
    text: Spend an action to dig out one unit of earth or rubble.

  - name: Tithe Sack
    art: 💰
    size: small
    weight: 30 kg
    text: Worth 300 gold to whoever hauls it out of the vault.
    flavor: It jingles at the worst moments.

  - name: Drowned Idol
    art: 🗿
    size: medium
    weight: 120 kg
    both_hands: true
    text: Set it on the shore to break the curse and win the quest.
