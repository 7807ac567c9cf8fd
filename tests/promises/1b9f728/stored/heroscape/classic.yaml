# The classic throw: an object attacks with the life it has left, and hits all around it.
game: heroscape
title: Tollgate, Classic Throws
rules: classic

# `from` reprints an entry of these sets, with the numbers of this set's rules.
use:
  - cardgen:heroscape/armies
  - cardgen:heroscape/objects

generals:
  Maren: blue
  Oskavar: red

characters:
  - from: Captain Halyard
  - from: Old Rubblejaw

objects:
  - from: Mailbox
  - from: Boulder
  - from: Taxi
  - from: Steam Engine

reminders:
  - rule: throwing
