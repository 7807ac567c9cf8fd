# Cards to keep beside the board.
game: dnd
title: Table Aids

reminders:
  # A `rule` card is written by cardgen, and the odds follow the set’s `dice`.
  - rule: charge
  - rule: charge-odds

  # A card of your own.
  - name: Brace!
    art: 🧱
    text: |
      **House rule.** A hero may spend an action to brace until their next turn.

      A monster that charges a braced hero rolls the {skull} Skull die **twice** and keeps the worse roll.
    flavor: Feet apart, eyes shut.
