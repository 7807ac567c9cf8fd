"""Movement, size and encumbrance as pure functions. Arithmetic is exact."""
