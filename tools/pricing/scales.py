"""`python -m tools.pricing.scales FOLDER` measures `balance --against` on published figures."""

import os
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles

os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")

from cardgen.games.shared.prices import fair_range
from cardgen.model.prices import Price
from cardgen.model.scales import fit

from .__main__ import JOBS, Job
from .fitting import Table

_FOLDS = 5
_DRAWS = 1000
_MOST_TRIED = 200  # of the other figures, in each draw
_FACTOR = 2
_ODD = 10  # an odd price is this many times too high


def unseen_prices(job: Job, folder: Path) -> Iterator[Price]:
    """Each figure at doubled points, estimated by a formula that was fitted without it."""
    table = Table(list(job.read(folder / job.file)), job.least_weights)
    for seen, unseen in table.folds(table.rows, _FOLDS, seed=0):
        formula, margins = table.train(seen, job.choices)
        estimates = formula.points(table.values[unseen]).tolist()
        for estimate, real in zip(estimates, table.points[unseen], strict=True):
            low, high = fair_range(estimate, margins)
            yield Price(_FACTOR * int(real), round(estimate), low, high, (), (), exact=estimate)


def measure(prices: Sequence[Price], count: int, has_odd: bool = False) -> str:
    random = Random(count)
    errors, shares, widths = [], [], []
    for _ in range(_DRAWS):
        drawn = random.sample(prices, min(len(prices), count + _MOST_TRIED))
        trusted, rest = drawn[:count], drawn[count:]
        if has_odd:
            trusted[0] = replace(trusted[0], points=_ODD * (trusted[0].points or 0))
        scale = fit(trusted)
        assert scale
        tried = [(each.points, scale.applied(each)) for each in rest if each.points]
        errors.append(median(abs(each.estimate - real) / real for real, each in tried))
        shares.append(fmean(each.low <= real <= each.high for real, each in tried))
        widths.append(median(each.high / each.low for _, each in tried))
    least, *_, most = quantiles(errors, n=20)
    return (
        f"median error {median(errors):.1%} ({least:.1%} to {most:.1%} in nine draws of ten, "
        f"at most 22% in {fmean(each <= 0.22 for each in errors):.1%}), "
        f"in range {fmean(shares):.1%}, high over low {median(widths):.2f}"
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.pricing.scales", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the data; see docs/reference/estimates.md")
    folder = parser.parse_args().folder
    for game, job in JOBS.items():
        if not (folder / job.file).is_file():
            parser.error(f"{folder / job.file} is missing")
        prices = list(unseen_prices(job, folder))
        for count in (3, 5, 20):
            print(f"{game}, {count} figures: {measure(prices, count)}")
        print(f"{game}, 5 figures, one odd: {measure(prices, 5, has_odd=True)}")


if __name__ == "__main__":
    main()
