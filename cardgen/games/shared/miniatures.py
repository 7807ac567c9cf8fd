"""What stands for a figure on the map: a token, a standee that folds, or a paper mini."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from math import hypot
from typing import Any, Generic, NamedTuple

from cardgen.games.shared import faces
from cardgen.games.shared.default_art import EMBLEM, initials
from cardgen.model.figurines import FigureState, Figurine, Pose
from cardgen.model.fit_guesses import standee_art_height
from cardgen.model.lengths import INCH
from cardgen.model.looks import Palette
from cardgen.model.pieces import FULL_PAGE, TOKEN, Face, Piece, Shape
from cardgen.model.sets import CardSet, E, Record

_TAB = 0.35 * INCH
_FIGURINE = Shape(1.75 * INCH, 2.625 * INCH, small=True)  # its picture, whatever its size
_LABELS = ("back", "base", "tab", "ridge")


class Stance(NamedTuple):
    """A folded standee: the ground that it covers, and the height of its ridge."""

    width: float
    depth: float
    height: float

    @classmethod
    def inches(cls, width: float, depth: float, height: float) -> "Stance":
        return cls(width * INCH, depth * INCH, height * INCH)


class Miniature(NamedTuple):
    """What a game says of one entry's token and standee."""

    stance: Stance
    default_art: str
    palette: Palette | None = None
    keep_color: bool = False
    number: int = 1  # how many figures share the entry, as in a squad
    token_size: float | None = None  # None is the usual 1.5 in
    remark: str = ""  # prints on the underside of a standee's base


class Panel(NamedTuple):
    kind: str  # front, back, base, tab or ridge
    length: float


@dataclass(frozen=True)
class Miniatures(Generic[E]):
    """Makes the tokens, standees and paper minis that a section offers in `more_pieces`."""

    figure: Callable[[E, CardSet], Miniature]

    @property
    def by_name(self) -> dict[str, Callable[[Record[E], CardSet], Iterator[Piece]]]:
        return {"token": self.tokens, "standee": self.standees, "paper-mini": self.paper_minis}

    def tokens(self, record: Record[E], card_set: CardSet) -> Iterator[Piece]:
        figure = self.figure(record.entry, card_set)
        width = figure.token_size or TOKEN.width
        shape = replace(TOKEN, width=width, height=width)
        for suffix, face in _faces(record, card_set, figure):
            front = replace(face, template="shared/figure_token.html", shape=shape)
            yield Piece("tokens", front, faces.back(card_set, front.shape), f"token{suffix}")

    def standees(self, record: Record[E], card_set: CardSet) -> Iterator[Piece]:
        figure = self.figure(record.entry, card_set)
        for suffix, face in _faces(record, card_set, figure):
            for half, panels in _strips(figure.stance).items():
                strip = _strip(face, panels, figure, record.printed_name, card_set)
                yield Piece("standees", strip, part=f"standee{suffix}{half}")

    def paper_minis(self, record: Record[E], card_set: CardSet) -> Iterator[Piece]:
        from cardgen.games.shared.paper_minis import sides  # Pillow is slow to load

        figure = self.figure(record.entry, card_set)
        for suffix, face in _faces(record, card_set, figure):
            context = {
                "name": record.printed_name,
                "squad_number": suffix.removeprefix("-"),
                "emblem": card_set.game.emblem,
                "remark": figure.remark,
                "labels": {"back": card_set.words("shared.standee.back")},
            }
            for half, side in sides(replace(face, context=context), *figure.stance):
                yield Piece("standees", side, part=f"paper-mini{suffix}{half}")

    def figurines(
        self,
        record: Record[E],
        card_set: CardSet,
        states: Callable[[E, CardSet], Iterable[FigureState]] | None = None,
    ) -> Iterator[Figurine]:
        figure = self.figure(record.entry, card_set)
        every = list(states(record.entry, card_set)) if states else [FigureState("")]
        start = next((index for index, state in enumerate(every) if state.is_start), 0)
        for suffix, face in _faces(record, card_set, figure):
            name = record.name + suffix.replace("-", " ")
            poses = tuple(_pose(face, name, record.name, state) for state in every)
            yield Figurine(suffix, figure.stance.width, figure.stance.height, poses, start)


def _pose(face: Face, name: str, printed_name: str, state: FigureState) -> Pose:
    shown = {"label": state.label, "values": state.values, "is_out": state.is_out}
    context = {**face.context, "name": printed_name, **shown}
    face = replace(face, template="shared/figurine.html", shape=_FIGURINE, context=context)
    values = "/".join(value.text for value in state.values)
    return Pose(" · ".join(filter(None, (name, state.label, values))), state.lines, face)


def _faces(record: Record[Any], card_set: CardSet, figure: Miniature) -> Iterator[tuple[str, Face]]:
    """A face for each figure, with a mark wherever the art alone would not tell it from others."""
    token = faces.token(record, card_set, value=None, default_art=figure.default_art).front
    palette = faces.inked(figure.palette, card_set, figure.keep_color)
    is_stock = not (record.art or record.no_art or figure.default_art == EMBLEM)
    letters = initials(record.name, card_set.look.capitals) if is_stock else ""
    game = card_set.game
    for number in range(1, figure.number + 1):
        numeral = str(number) if figure.number > 1 else ""
        context = {
            "name": token.context["name"],
            "mark": f"{letters} {numeral}".strip(),
            "backdrop": game.backdrop,
            "emblem": game.emblem,
        }
        yield numeral and f"-{numeral}", replace(token, palette=palette, context=context)


def _strips(stance: Stance) -> dict[str, tuple[Panel, ...]]:
    """Each strip's panels from the top down. What is too long for a page comes in two halves."""
    side = hypot(stance.height, stance.depth / 2)  # each side leans towards the ridge
    front, back, base = Panel("front", side), Panel("back", side), Panel("base", stance.depth)
    tab = Panel("tab", _TAB)
    if 2 * side + stance.depth + _TAB <= FULL_PAGE.height:
        return {"": (tab, back, front, base)}
    return {"-front": (Panel("ridge", _TAB), front, base), "-back": (tab, back)}


def _strip(
    face: Face, panels: tuple[Panel, ...], figure: Miniature, name: str, card_set: CardSet
) -> Face:
    width = figure.stance.width
    *creases, length = accumulate(panel.length for panel in panels)
    folds = tuple(((-width / 2, length / 2 - y), (width / 2, length / 2 - y)) for y in creases)
    own_art = bool(face.art and face.art.files and not face.art.stock)
    labels = {key: card_set.words(f"shared.standee.{key}") for key in _LABELS}
    labels["base"] = " · ".join(filter(None, (labels["base"], figure.remark)))
    context = {
        **face.context,
        "name": name,
        "panels": panels,
        "labels": labels,
        "art_height": standee_art_height(width, own_art),
    }
    shape = Shape(width, length, folds=folds, small=True)
    return replace(face, template="shared/standee.html", shape=shape, context=context)
