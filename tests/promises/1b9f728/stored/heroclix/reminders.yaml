# Cards to keep beside the map.
game: heroclix
title: Table Aids

reminders:
  # A `rule` card is written by cardgen and needs no name. Add `text` to put a note under it.
  - rule: innocents
  - rule: carry
  - rule: inherent-abilities

  # A card of your own. After `text: |` every line break is kept, and a blank line starts a
  # paragraph. Text may hold **bold**, *italic* and symbols such as {treasure}.
  - name: The Getaway
    art: 🚓
    text: |
      **House rule.** A figure that starts its turn on the map’s edge with a {treasure} Treasure may stash it as a free action.

      Remove the token and **score its points**. A Treasure that is destroyed scores for nobody.
    flavor: Leave the engine running.
