"""A small set for each game, typed as the docs teach."""

from pathlib import Path

import cardgen

SAMPLES = {
    "heroclix": """\
game: heroclix
title: Café Raid
innocents:
  - name: Baker
    evasion: 4
    copies: 2
  - {name: Busker, evasion: 3}
characters:
  - name: Tide Warden
    points: 80
    keywords:
      - Brute
      - Armor
    speed: [9 charge, 8, 7]
    attack: [10, 10 special, 9]
    defense: [17 toughness, 16, 16]
    damage: [3, 2, 2]
    powers:
      - name: Undertow
        slot: attack
        text: |
          Pull a **hit** character
          two squares {next} you.
reminders:
  - name: Ties
    text: Ties go to the defender.
""",
    "heroscape": """\
game: heroscape
title: Café Raid
objects:
  - {name: Cart, size: medium, height: 4, life: 2, defense: 3}
characters:
  - name: Moss Giant
    life: 6
    move: 5
    range: 1
    attack: 4
    defense: 4
    points: 120
    powers:
      - Super Strength
      - Roots: Add 1 die on grass.
""",
    "dnd": """\
game: dnd
title: Café Raid
dice:
  charge: [0, 1, 1, 2, 2, 3]
items:
  - name: Spurs
    text: Reroll one die.
    charge_rerolls: 1
characters:
  - name: Zoë
    role: hero
    class: fighter
    hit_points: 8
    armour_class: 2
    move: 4
    items: [Spurs]
""",
    "havokk": """\
game: havokk
title: Café Raid
items:
  - name: Iron Pot
    size: small
    weight: 30.5 kg
  - {name: Anvil, size: small, weight: 2.5 kg}
  - {name: Ring, size: tiny, weight: 0-1%}
characters:
  - name: Zoë
    size: medium
    hp: 20
    move: 5
    weight: 75 kg
    carries: [Iron Pot, Ring]
encumbrance:
  - name: Harsh
    rows:
      medium: [0-10, 10-30, 60-80, 100, 100]
""",
}


def save(content):
    path = Path("set.yaml")
    path.unlink(missing_ok=True)  # overwriting makes some file systems wait for the disk
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def faults_in(content):
    return cardgen.validate(save(content), quick=True)


def changed(game, *edits):
    text = SAMPLES[game]
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text
