# The draft throw: anyone may throw a small object, and nobody a huge one.
game: heroscape
title: Tollgate, Draft Throws
rules: draft

# `from` reprints an entry of these sets, with the numbers of this set's rules.
use:
  - cardgen:heroscape/armies
  - cardgen:heroscape/objects

generals:
  Maren: blue
  Oskavar: red

characters:
  - from: Dockhand Nine
  - from: Ashpit Sappers

objects:
  - from: Supply Crate
  - from: Motorcycle
  - from: Stone Idol
  - from: City Bus

reminders:
  - rule: throwing
