"""The speed that cardgen aims for, judged from one set of results."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from .measure import Figures

FEW = 30
MEDIUM = 300
SIZE = 1_000
LARGE = 10_000
SQUARES = 16 * 24
PAGES = 10
MB = 1_000_000
COLD = ("pdf", SIZE)
_AS_CARDS = "no slower than building their cards"


@dataclass(frozen=True)
class Target:
    work: str
    aim: str
    needs: tuple[tuple[str, int], ...]  # each a case and a size
    judge: Callable[
        ..., tuple[str, bool]
    ]  # from their figures: what was measured, and if it is met


def _faster(work: str, case: str, times: int, peers_case: str) -> Target:
    def judge(ours: Figures, theirs: Figures) -> tuple[str, bool]:
        ratio = theirs.seconds / ours.seconds
        return f"{ratio:.2f}× ({ours.seconds:.1f} s against {theirs.seconds:.1f} s)", ratio >= times

    needs = (case, SIZE), (f"protograf-{peers_case}", SIZE)
    return Target(work, f"{times}× faster than protograf", needs, judge)


def _no_slower(work: str, case: str, other: str, aim: str, size: int = SIZE) -> Target:
    def judge(run: Figures, others: Figures) -> tuple[str, bool]:
        return f"{run.seconds:.2f} s against {others.seconds:.2f} s", run.seconds <= others.seconds

    return Target(work, aim, ((case, size), (other, size)), judge)


def _share(work: str, case: str, parts: int) -> Target:
    def judge(run: Figures, cold: Figures) -> tuple[str, bool]:
        ratio = cold.seconds / run.seconds
        return f"1/{ratio:.1f} ({run.seconds:.2f} s)", ratio >= parts

    return Target(work, f"at most 1/{parts} of the cold build", ((case, SIZE), COLD), judge)


def _few_layouts(*runs: Figures) -> tuple[str, bool]:
    most = max(run.layouts or inf for run in runs)
    return f"{most:.2f} at most", most <= 1.5


def _keeps_up(run: Figures, validating: Figures) -> tuple[str, bool]:
    ratio = run.seconds / validating.seconds
    return f"{ratio:.2f}× ({run.seconds:.2f} s)", ratio <= 2


def _starts_soon(app: Figures, installed: Figures) -> tuple[str, bool]:
    ratio = app.seconds / installed.seconds
    return f"{ratio:.2f}× ({app.seconds:.2f} s against {installed.seconds:.2f} s)", ratio <= 1.5


def _scales(large: Figures, cold: Figures) -> tuple[str, bool]:
    ratio = large.seconds / cold.seconds
    return f"{ratio:.2f}× ({large.seconds:.0f} s)", ratio <= 11


def _fits_memory(large: Figures) -> tuple[str, bool]:
    return f"{large.memory / MB:,.0f} MB", large.memory <= 700 * MB


def _is_small(cold: Figures) -> tuple[str, bool]:
    assert cold.file_bytes is not None
    measured = f"{cold.file_bytes / MB:.2f} MB, {cold.repeated_pictures} pictures repeated"
    return measured, cold.file_bytes <= 5 * MB and cold.repeated_pictures == 0


def _costs_less(run: Figures, cards: Figures) -> tuple[str, bool]:
    return f"{run.seconds:.1f} s against {cards.seconds:.1f} s", run.seconds <= cards.seconds


def _is_lean(run: Figures) -> tuple[str, bool]:
    measured = f"{run.memory / MB:,.0f} MB, {run.repeated_pictures} pictures repeated"
    return measured, run.memory < 1000 * MB and run.repeated_pictures == 0


def _tenfold(work: str, case: str, size: int) -> Target:
    def judge(large: Figures, small: Figures) -> tuple[str, bool]:
        ratio = large.seconds / small.seconds
        return f"{ratio:.2f}× ({large.seconds:.1f} s)", ratio <= 10

    return Target(work, "at most 10× the time", ((case, 10 * size), (case, size)), judge)


_MAP = "A 16 × 24 map over a 50-megapixel picture"
TARGETS = (
    _faster("1,000 different Heroscape cards to PDF, cold, with fitting", "pdf", 4, "pdf"),
    _faster("The same to PNG at 300 dpi", "png", 3, "png"),
    _faster("1,000 with at most 450 characters, to PDF", "short", 5, "short"),
    _faster("The same as protograf's own card, in a layout", "layout", 7, "short"),
    _no_slower("The 1,000 Heroscape cards", "pdf", "release-pdf", "no slower than the release"),
    Target("Layouts a printed face", "1.5 or fewer", (COLD, ("heroclix", MEDIUM)), _few_layouts),
    _share("Rebuild of the 1,000 after one card's edit", "edit", 8),
    _share("The 1,000 on another paper", "paper", 10),
    _share("1,000 copies of one card", "copies", 10),
    _share("`validate --quick` on the 1,000", "validate", 20),
    Target(
        "`balance` on the 1,000",
        "at most twice `validate --quick`",
        (("balance", SIZE), ("validate", SIZE)),
        _keeps_up,
    ),
    _no_slower("All duels of 30 Heroscape units", "duel", "pdf", _AS_CARDS, FEW),
    _no_slower("All duels of 30 HeroClix characters", "duel-heroclix", "heroclix", _AS_CARDS, FEW),
    _share("A saved edit to the 1,000, shown in the preview", "preview", 10),
    _share("Typing in the 1,000, shown in the editor", "editor", 50),
    _no_slower("A moved box, shown in the designer", "designer", "editor", "as fast as typing"),
    Target(
        "The app, from its start to the editor",
        "at most 1.5× the installed command's time",
        (("app-start", FEW), ("start", FEW)),
        _starts_soon,
    ),
    Target("10,000 cards", "at most 11× the time of 1,000", (("pdf", LARGE), COLD), _scales),
    Target(
        "10,000 cards", "at most 700 MB in all, with two workers", (("pdf", LARGE),), _fits_memory
    ),
    Target("The PDF of the 1,000", "at most 5 MB, each picture stored once", (COLD,), _is_small),
    Target(
        _MAP,
        "no slower than 300 HeroClix cards",
        (("map-photo", SQUARES), ("heroclix", MEDIUM)),
        _costs_less,
    ),
    Target(_MAP, "under 1 GB, its picture stored once", (("map-photo", SQUARES),), _is_lean),
    _tenfold("Ten times a map's squares", "map", SQUARES),
    _tenfold("Ten times a booklet's pages", "booklet", PAGES),
)
