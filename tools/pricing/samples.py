"""Published figures, read as any set is, and turned into the features that `balance` uses."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.games.heroclix.pricing import features as heroclix
from cardgen.games.heroclix.pricing.figures import figure_of
from cardgen.games.heroscape.pricing import features as heroscape
from cardgen.games.shared.likeness import Outline
from cardgen.games.shared.prices import Features
from cardgen.model.diagnostics import Diagnostic
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run


@dataclass(frozen=True)
class Sample:
    points: int
    features: Features
    stats: Mapping[str, int]
    letters: int
    group: str  # those of one group are left out together
    outline: Outline
    shares: Sequence[float] = (1,)


def heroclix_samples(file: Path) -> Iterator[Sample]:
    by_set = defaultdict(list)
    for row in map(json.loads, gzip.decompress(file.read_bytes()).splitlines()):
        by_set[row["year"], row["set"]].append(row["entry"])
    for (year, name), written in sorted(by_set.items()):
        with TemporaryDirectory() as folder:
            path = Path(folder, "set.json")
            path.write_text(json.dumps(written))
            entries = _entries(path, "heroclix.characters")
        for entry in entries:
            figure = figure_of(entry)
            features, shares = heroclix.features(figure, year), heroclix.shares(year)
            stats, letters, outline = figure.stats(), figure.text.letters, figure.outline()
            yield Sample(entry.points[0], features, stats, letters, name, outline, shares)


def heroscape_samples(file: Path) -> Iterator[Sample]:
    for entry in _entries(file, "heroscape.characters"):
        unit = heroscape.unit_of(entry)
        features = heroscape.features(unit)
        yield Sample(
            entry.points, features, unit.stats(), unit.letters(), entry.name, unit.outline()
        )


def _entries(path: Path, section: str) -> list[Any]:
    run = Run(Request((path,), as_section=section))
    faults: list[Diagnostic] = []
    if not (card_set := run.open(run.sources[0], faults)):
        raise SystemExit("\n".join(str(each) for each in faults if each.severity == "error"))
    return [record.entry for record in card_set.records]
