# Cards to keep beside the map. `encumbrance` also prints a full page, in tables.pdf.
game: havokk
title: Table Aids

reminders:
  - rule: movement
  - rule: falling
  - rule: size
  - rule: line-of-sight
  - rule: encumbrance
