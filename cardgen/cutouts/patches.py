"""Finds the connected patches of a mask, which is all that we would need SciPy for."""

import numpy as np
from numpy.typing import NDArray


def number_patches(marked: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Gives the pixels of each patch one number, and all others 0. Corners count as touching."""
    steps = np.diff(marked.astype(np.int8), axis=1, prepend=0, append=0)
    # A run is a stretch of one row. Counted along the rows, starts and ends are both in order.
    starts, ends = np.flatnonzero(steps == 1), np.flatnonzero(steps == -1)
    row = steps.shape[1]
    firsts = np.searchsorted(ends, starts - row).tolist()
    lasts = np.searchsorted(starts, ends - row, side="right").tolist()
    joined = list(range(len(starts)))

    def root(run: int) -> int:
        while joined[run] != run:
            joined[run] = joined[joined[run]]
            run = joined[run]
        return run

    for run, (first, last) in enumerate(zip(firsts, lasts, strict=True)):
        for above in range(first, last):
            joined[root(run)] = root(above)
    numbers = np.zeros(marked.shape, np.int32)
    numbers[marked] = np.repeat([root(run) + 1 for run in range(len(starts))], ends - starts)
    return numbers
