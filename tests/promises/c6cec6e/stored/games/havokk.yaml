game: havokk
title: Salt Road
use: [cardgen:havokk/gear]

items:
  - {name: Luck Bead, slot: shield, weight: 0–1%, text: Reroll one check.}
  - {name: Salt Block, size: small, weight: "30,5 kg"}
  - name: Long Pole
    longest_side: 2.5
    weight: 9 lb
    slot: saddle
    powers:
      - Vault: Cross a gap of two units.
  - {name: Water Keg, size: medium, both hands: true, table: Steep Track}
  - {name: Torch, size: tiny, art: 🔥}

characters:
  - name: Ansa Drover
    role: Guide
    size: medium
    hp: 23
    move: 6
    weight: 75 kg
    equipped: [Luck Bead, Long Pole, Ferry Knife]
    carries: [Salt Block, Torch x3]
    powers:
      - Weather Eye: Storms never surprise her.
    text: She knows every well.
  - name: Pack Drake
    longest_side: 5
    hp: 41
    flies: true
    free_swimmer: true
    table: steep-track
    carries: [{item: Water Keg, count: 1}]

encumbrance:
  - name: Steep Track
    rows:
      medium: [0-10, 10-30, 60-80, 100, 100]
    bands:
      - {up_to: 10%, move: full}
      - {up_to: 40%, move: 3/4}
      - {up_to: 75%, move: half}
      - {up_to: 120%, move: 25%}
    text: For the pass in winter.

reminders:
  - rule: movement
  - rule: falling
  - rule: size
  - rule: line-of-sight
  - rule: encumbrance
  - {name: Thirst, text: Drink at every well.}
