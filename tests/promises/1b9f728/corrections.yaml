# Derived stats in which this release misread a rule. Nothing else may be corrected.
# Each has `set`, `where` (as the failing test names it), `was`, `now` and `reason`.
