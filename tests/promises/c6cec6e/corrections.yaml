# Derived stats in which this release misread a rule, as the failing test names them.
- stat: "*: characters/*/derived/swim"
  reason: Swimming takes its half from the move under load.
