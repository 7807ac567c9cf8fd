# Derived stats in which this release misread a rule. Nothing else may be corrected.
# Each has `set`, `where` (as the failing test names it), `was`, `now` and `reason`.
- set: claimed/kinds-havokk.yaml
  where: characters/porter/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: copied/havokk.yaml
  where: characters/ansa-drover/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: games/havokk.yaml
  where: characters/ansa-drover/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: spreadsheets/havokk.yaml
  where: characters/tamsin/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
