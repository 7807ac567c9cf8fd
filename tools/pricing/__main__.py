"""`python -m tools.pricing FOLDER` measures and refits each game's formula."""

import json
import os
import re
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

# Before NumPy loads: threads add up in no fixed order, and a fit must repeat exactly.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")

import numpy as np

from cardgen.games.heroclix.pricing import prices as heroclix
from cardgen.games.heroclix.pricing.fights import LEAST_WEIGHTS
from cardgen.games.heroscape.pricing import prices as heroscape

from .fitting import Choice, Table, measure
from .likeness import Reach, likeness_of
from .samples import Sample, heroclix_samples, heroscape_samples

_FOLDS = 10


class Job(NamedTuple):
    file: str
    source: str
    read: Callable[[Path], Iterable[Sample]]
    choices: Sequence[Choice]
    least_weights: Mapping[str, float]
    reach: Reach
    repeats: int
    fitted: Path


JOBS = {
    "heroclix": Job(
        "heroclix-priced.jsonl.gz",
        "github.com/Oedious/hcunits, commit 82b781c",
        heroclix_samples,
        [Choice(root=0.6, ridge=0.5, steadiness=20, outlier=0.15)],
        LEAST_WEIGHTS,
        Reach(shapes=0.985, strengths=0.998, slack=1),
        1,
        heroclix.FITTED,
    ),
    "heroscape": Job(
        "heroscape_characters.csv",
        "github.com/random-retro-gaming-projects/Heroscape-Points-Estimator, commit 87d0e76",
        heroscape_samples,
        [Choice(root, ridge, 0, 0.3) for root in (0.1, 0.5, 0.8) for ridge in (0.1, 0.5, 2)],
        {},
        Reach(shapes=0.995, strengths=1, slack=1.07),
        10,
        heroscape.FITTED,
    ),
}


def formula(samples: Sequence[Sample], job: Job) -> dict[str, object]:
    table = Table(samples, job.least_weights)
    fit, margins = table.train(table.rows, job.choices)
    stats = {stat: [each.stats[stat] for each in samples] for stat in samples[0].stats}
    weights = zip(table.names, fit.weights.T.round(5).tolist(), strict=True)
    return {
        "root": fit.root,
        "base": round(fit.base, 5),
        "margins": [round(margin, 4) for margin in margins],
        "cheapest": int(fit.points(table.values).min()),
        "dearest": int(fit.points(table.values).max()) + 1,
        "spans": {stat: [min(values), max(values)] for stat, values in stats.items()},
        "long_text": round(float(np.quantile([each.letters for each in samples], 0.9))),
        "likeness": vars(likeness_of(table.outlines, job.reach)),
        "weights": {name: each for name, each in weights if any(each)},
    }


def _with_lists_on_one_line(text: str) -> str:
    return re.sub(r"\[\s+([^]]*?)\s+\]", lambda found: f"[{' '.join(found[1].split())}]", text)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.pricing", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the data; see docs/reference/estimates.md")
    parser.add_argument("--game", choices=JOBS, help="only this one")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else JOBS:
        job = JOBS[game]
        if not (file := arguments.folder / job.file).is_file():
            parser.error(f"{file} is missing")
        samples = list(job.read(file))
        table = Table(samples, job.least_weights)
        measured = measure(table, job.choices, job.reach, _FOLDS, job.repeats)
        fitted = {
            "source": job.source,
            "measured": measured,
            "formula": formula(samples, job),
        }
        job.fitted.write_text(_with_lists_on_one_line(json.dumps(fitted, indent=1)) + "\n")
        print(game, measured)


if __name__ == "__main__":
    main()
