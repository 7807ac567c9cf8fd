# Derived stats in which this release misread a rule, as the failing test names them.
- stat: "dnd/*/derived/charge/*/wound_chance/*"
  reason: A head start is optional, so it never lowers the chance to wound.
