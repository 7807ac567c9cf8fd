"""What is timed. A case prepares the workspace, times one run and checks what it wrote."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cardgen

from . import peer, release
from .game_night import build_booklet, build_map
from .layouts import layouts_a_face
from .measure import BenchError, Figures, measure
from .outputs import check_images, check_pdf, repeated_pictures
from .sets import KINDS, Entry, write_set
from .targets import FEW, LARGE, MEDIUM, PAGES, SIZE, SQUARES
from .workspace import SET, Workspace, entries

UNITS = "heroscape"
_EDIT = "Edited once more."
_layouts: dict[tuple[str, int], float] = {}


@dataclass(frozen=True)
class Case:
    title: str
    run: Callable[[Workspace, int], Figures]
    tool: str = "cardgen"
    sizes: tuple[int, ...] = (SIZE,)


def start_warm(space: Workspace, size: int) -> None:
    """The units, with the cache and the output that one cold build leaves."""
    if not space.restore(f"{UNITS}-{size}"):
        _cold(UNITS, space, size)


def _cold(kind: str, space: Workspace, size: int) -> Figures:
    space.start_cold(kind, size)
    # A dial's name is curved or in two lines, among its numbers.
    figures = _build(space, kind, size, [] if kind == "dials" else _names(entries(kind, size)))
    if kind == UNITS:
        space.save(f"{kind}-{size}")
    if (kind, size) not in _layouts:
        _layouts[kind, size] = layouts_a_face(space.folder / SET)
    return replace(figures, layouts=_layouts[kind, size])


def _layout(kind: str, space: Workspace, size: int) -> Figures:
    figures = _cold(kind, space, size)
    check_pdf(_pdf(space), kind, size, _texts(entries(kind, size)))
    return figures


def _released(kind: str, space: Workspace, size: int) -> Figures:
    space.start_cold(kind, size)
    figures = space.cardgen("build", "--paper", "letter", python=space.python_of(release.COMMIT))
    check_pdf(_pdf(space), kind, size, _names(entries(kind, size)))
    return replace(figures, file_bytes=_bytes([_pdf(space)]))


def _edit(space: Workspace, size: int) -> Figures:
    start_warm(space, size)
    units = _edited(size)
    space.write(UNITS, units)
    return _build(space, UNITS, size, _names(units), [_EDIT])


def _edited(size: int) -> list[Entry]:
    units = list(entries(UNITS, size))
    first, *others = units[size // 2]["powers"]
    edited = {**first, "text": f"{_EDIT} {first['text']}"}
    units[size // 2] = {**units[size // 2], "powers": [edited, *others]}
    return units


def _preview(space: Workspace, size: int) -> Figures:
    from .preview import time_edit  # the other cases need no browser

    start_warm(space, size)
    edited = write_set(space.root / "edited.yaml", UNITS, _edited(size)).read_bytes()
    return time_edit(space, edited, size // 2, partial(_check_edited, size))


def _editor(space: Workspace, size: int) -> Figures:
    from .preview import time_typing

    start_warm(space, size)
    text = _edited(size)[size // 2]["powers"][0]["text"]
    return time_typing(space, text, size // 2, partial(_check_edited, size))


def _designer(space: Workspace, size: int) -> Figures:
    from .preview import time_move

    _cold("layout", space, size)
    return time_move(space, size // 2)


def _start(space: Workspace, size: int, program: Path | None = None) -> Figures:
    from .preview import time_start

    space.start_cold(UNITS, size)
    return time_start(space, program)


def _start_app(space: Workspace, size: int) -> Figures:
    return _start(space, size, space.python_of("app"))


def _check_edited(size: int, pdf: Path) -> None:
    check_pdf(pdf, UNITS, size, _names(entries(UNITS, size)), [_EDIT])


def _other_paper(space: Workspace, size: int) -> Figures:
    start_warm(space, size)
    before = _pdf(space).read_bytes()
    figures = _build(space, UNITS, size, _names(entries(UNITS, size)), paper="a4")
    if _pdf(space).read_bytes() == before:
        raise BenchError("the PDF is still the one for Letter")
    return figures


def _copies(space: Workspace, size: int) -> Figures:
    space.empty()
    (unit,) = entries(UNITS, 1)
    space.write(UNITS, [{**unit, "copies": size}])
    return _build(space, UNITS, size, [unit["name"]] * size)


def _validate(space: Workspace, size: int) -> Figures:
    space.start_cold(UNITS, size)
    return space.cardgen("validate", "--quick", "--strict")


def _balance(space: Workspace, size: int) -> Figures:
    space.start_cold(UNITS, size)
    return space.cardgen("balance")


def _duel(kind: str, space: Workspace, size: int) -> Figures:
    space.start_cold(kind, size)
    figures = space.cardgen("duel")
    if (found := len(cardgen.duel(space.folder / SET))) != size * (size - 1):
        raise BenchError(f"{size} figures fought {found} duels")
    return figures


def _png(space: Workspace, size: int) -> Figures:
    space.start_cold(UNITS, size)
    figures = space.cardgen("export", "--to", "png", "--dpi", "300")
    folder = space.output / "set" / "png"
    pieces = json.loads((folder / "manifest.json").read_bytes())["pieces"]
    check_images([folder / piece["front"] for piece in pieces], size)
    return replace(figures, file_bytes=_bytes(folder.rglob("*.png")))


def _protograf(kind: str, space: Workspace, size: int, file_format: str) -> Figures:
    space.empty()
    units = entries(kind, size)
    table = peer.write_units(space.folder / "units.csv", units)
    variables = {"BENCH_UNITS": str(table), "BENCH_FORMAT": file_format}
    figures = measure([space.python_of("protograf"), peer.SCRIPT], space.output, variables)
    check_pdf(_pdf(space), UNITS, size, _names(units), _texts(units))
    files = list(space.output.glob(f"*.{file_format}"))
    if file_format == "png":
        check_images(files, size)
    return replace(figures, file_bytes=_bytes(files))


def _build(
    space: Workspace, kind: str, count: int, *phrases: list[str], paper: str = "letter"
) -> Figures:
    figures = space.cardgen("build", "--paper", paper)
    pdf = _pdf(space)
    check_pdf(pdf, kind, count, *phrases)
    return replace(figures, file_bytes=_bytes([pdf]), repeated_pictures=repeated_pictures(pdf))


def _pdf(space: Workspace) -> Path:
    files = list(space.output.rglob("*.pdf"))
    if len(files) != 1:
        raise BenchError(f"expected one PDF, found {len(files)}")
    return files[0]


def _names(pieces: list[Entry]) -> list[str]:
    return [piece["name"] for piece in pieces]


def _texts(units: list[Entry]) -> list[str]:
    return [power["text"] for unit in units for power in unit["powers"]]


def _bytes(files: Iterable[Path]) -> int:
    return sum(file.stat().st_size for file in files)


def _pdf_case(
    kind: str,
    run: Callable[..., Figures] = _cold,
    tool: str = "cardgen",
    sizes: tuple[int, ...] = (SIZE,),
) -> Case:
    return Case(f"{KINDS[kind].title} to PDF", partial(run, kind), tool, sizes)


_PNG = f"{KINDS[UNITS].title} to PNG"
_START = "From the start to the editor's first card"
_PEER_PDF = partial(_protograf, file_format="pdf")
CASES = {
    "pdf": _pdf_case(UNITS, sizes=(FEW, SIZE, LARGE)),
    "protograf-pdf": _pdf_case(UNITS, _PEER_PDF, "protograf"),
    "release-pdf": _pdf_case(UNITS, _released, release.COMMIT),
    "short": _pdf_case("short"),
    "protograf-short": _pdf_case("short", _PEER_PDF, "protograf"),
    "layout": _pdf_case("layout", _layout),
    "png": Case(_PNG, _png),
    "protograf-png": Case(_PNG, partial(_protograf, UNITS, file_format="png"), "protograf"),
    "edit": Case("Rebuild after one card's edit", _edit),
    "preview": Case("One card's edit, from the save to the preview's page", _preview),
    "editor": Case("One card's edit, from the typing to the editor's page", _editor),
    "designer": Case("A box's move, from the key to the designer's page", _designer),
    "start": Case(_START, _start, sizes=(FEW,)),
    "app-start": Case(_START, _start_app, "app", (FEW,)),
    "paper": Case("Rebuild on another paper", _other_paper),
    "copies": Case("Copies of one card", _copies),
    "validate": Case("`validate --quick`", _validate),
    "balance": Case("`balance`", _balance),
    "duel": Case("`duel` of Heroscape units", partial(_duel, UNITS), sizes=(FEW,)),
    "duel-heroclix": Case(
        "`duel` of HeroClix characters", partial(_duel, "heroclix"), sizes=(FEW,)
    ),
    "heroclix": _pdf_case("heroclix", sizes=(FEW, MEDIUM)),
    "dials": _pdf_case("dials", sizes=(MEDIUM,)),
    "photos": _pdf_case("photos", sizes=(30, MEDIUM)),
    "tokens": _pdf_case("tokens"),
    "map": Case("A map's squares to PDF", build_map, sizes=(SQUARES, 10 * SQUARES)),
    "map-photo": Case(
        "A map's squares over a 50-megapixel picture to PDF",
        partial(build_map, picture=True),
        sizes=(SQUARES,),
    ),
    "booklet": Case("A booklet's pages to PDF", build_booklet, sizes=(PAGES, 10 * PAGES)),
}
