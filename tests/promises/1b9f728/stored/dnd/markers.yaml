# Tokens for what the rules make you keep count of. Lay them on a figure’s card.
game: dnd
title: Markers

custom:
  wounds:
    shape: token
    size: 1in
    fields:
      lost: {type: whole number, label: HP lost}
  spell_points:
    shape: token
    size: 1in
    color: "#4a2f73"
    fields:
      spent: whole number
  conditions:
    label: Condition
    shape: token
    size: 1in
    color: "#2b4a2f"

wounds:
  - {name: Wound, art: 🩸, lost: 1, copies: 18}
  - {name: Wounds, art: 💔, lost: 3, copies: 6}

spell_points:
  - {name: Spell Point, art: ✨, spent: 1, copies: 12}

# For the target of a charge that rolls a star, and for an undead monster.
conditions:
  - {name: Lost Turn, art: ⏳, copies: 3}
  - {name: Turned, art: 💀, copies: 3}
