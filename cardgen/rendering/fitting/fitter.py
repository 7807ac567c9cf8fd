"""Makes text fit: the art gives way, the type shrinks to its floor, then the card continues."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from cardgen.model.diagnostics import Fault, quote
from cardgen.model.lengths import MM
from cardgen.rendering.fitting.markers import Adjustment, Sizes
from cardgen.rendering.fitting.measures import TOLERANCE, Measures, TextMeasure
from cardgen.rendering.fitting.splitting import Blocks, sections, sides, split
from cardgen.rendering.fitting.wrapping import Unpredictable

L = TypeVar("L")

MOST_FACES = 16
# The first steps down keep the art, each at this multiple of the least height it may have.
_ART_STEPS = (2.0, 1.5, 1.0)
_FRONT_ART_STEPS = (2.5, 2.0, 2.0, 1.5, 1.0, 1.0)  # of a card with blocks on its back
_EVENED_FACES = 4  # up to this many faces, the type grows again to fill them
_NEARLY_EMPTY = 0.6  # the share of a face that is free

_AGREEMENT = 0.25  # points


class Page(NamedTuple):
    blocks: Blocks
    number: int = 1
    continues: bool = False


@dataclass(frozen=True)
class Attempt(Generic[L]):
    """One sketch or layout of a page, and the sizes that its template allows."""

    page: Page
    adjustment: Adjustment
    layout: L
    measures: Measures
    body: Sizes | None
    texts: dict[str, Sizes]
    least_art: float  # 0 if it shows no art that could give way

    def fits(self, art_room: float = 0) -> bool:
        return self.measures.room >= art_room - TOLERANCE and not self.measures.too_wide


class Fitter(Generic[L]):
    def __init__(self, lay_out: Callable[[Page, Adjustment], Attempt[L]], is_token: bool) -> None:
        self._lay_out = lay_out
        self._piece = "token" if is_token else "card"
        self._keep_whole = True

    def fit(self, blocks: Blocks) -> list[Attempt[L]]:
        parts = sections(blocks)
        last = self._settle(Page(parts[0], continues=len(parts) > 1), Adjustment())
        if last.body is None:
            return [last]
        steps = last.body.steps()
        if len(parts) == 1:
            last = self._shrink(last, steps)
            if last.fits():
                return [last]
        usual = len(parts) + 1
        front, back = sides(blocks)
        if len(parts) == 1 and front and back:
            behind = self._side(Page(back, 2), last, steps, _ART_STEPS)
            if behind.fits():
                ahead = self._side(Page(front, 1, True), last, steps, _FRONT_ART_STEPS)
                if ahead.fits():
                    return [ahead, behind]
            parts = [front, back] if behind.fits() else [front + back]
        best = self._spread(parts, steps[-1], last)
        if best is None or len(best) > usual:  # parting a block may save a face
            self._keep_whole = False
            parted = self._spread(parts, steps[-1], last, len(best) - 1 if best else MOST_FACES)
            best, self._keep_whole = parted or best, parted is None
        if best is None:
            raise Fault(
                "does-not-fit",
                f"this does not fit, even at {steps[-1]:g} pt and on up to {MOST_FACES} faces",
                "shorten the text, or use a larger card",
            )
        return [self._with_art(each) for each in self._grow(parts, steps, best)]

    def at_size(self, page: Page, size: float) -> Attempt[L]:
        return self._settle(page, Adjustment(size))

    def _side(
        self, page: Page, last: Attempt[L], steps: list[float], art_steps: tuple[float, ...]
    ) -> Attempt[L]:
        return self._shrink(self._again(last, page, steps[0], art=True), steps, art_steps)

    def _grow(
        self, parts: list[Blocks], steps: list[float], best: list[Attempt[L]]
    ) -> list[Attempt[L]]:
        """The largest size that takes no more faces than the smallest."""
        low, high = 0, len(steps) - 1
        # A last face that is nearly empty usually has room for the largest.
        middle = (
            0 if best[-1].measures.room > _NEARLY_EMPTY * best[-1].measures.height else high // 2
        )
        while low < high and len(best) <= _EVENED_FACES:
            if larger := self._spread(parts, steps[middle], best[0], len(best)):
                best, high = larger, middle
            else:
                low = middle + 1
            middle = (low + high) // 2
        return best

    def _shrink(
        self, last: Attempt[L], steps: list[float], art_steps: tuple[float, ...] = _ART_STEPS
    ) -> Attempt[L]:
        """Go down the ladder, laying out only the rungs that the last layout does not rule out."""
        ladder = [(size, 0.0) for size in steps]
        if last.least_art:
            ladder[:0] = zip(steps, (share * last.least_art for share in art_steps), strict=False)
        keeps_art = not last.least_art
        for rung, (size, art_room) in enumerate(ladder, 1):
            laid_out = last.adjustment.size or steps[0]
            if rung < len(ladder) and last.measures.room_at(size / laid_out) < art_room - TOLERANCE:
                continue
            art = keeps_art or art_room > 0
            if (size, art) != (laid_out, last.adjustment.art):
                last = self._again(last, last.page, size, art)
            if last.fits(art_room):
                break
        return last

    def _spread(
        self, parts: list[Blocks], size: float, last: Attempt[L], most: int = MOST_FACES
    ) -> list[Attempt[L]] | None:
        """The blocks over as many faces as they take at one size; None if that is too many."""
        faces: list[Attempt[L]] = []
        waiting = list(parts)
        while waiting:
            if len(faces) == most:
                return None
            page = Page(waiting.pop(0), len(faces) + 1, bool(waiting))
            last = self._again(last, page, size, art=False)
            moved: Blocks = ()
            # The back stays the second face, so what overflows the front goes below its blocks.
            joins_back = not faces and bool(waiting) and waiting[0][0].on_back
            if not last.fits():
                faces_left = most - len(faces) - len(waiting) - 1 + joins_back
                hopeless = -last.measures.room > faces_left * last.measures.height
                parted = None if hopeless else self._part(last, size)
                if parted is None:
                    return None
                last, moved = parted
            faces.append(last)
            if joins_back:
                waiting[0] += moved
            elif moved:
                waiting.insert(0, moved)
        return faces

    def _part(self, full: Attempt[L], size: float) -> tuple[Attempt[L], Blocks] | None:
        """The part of an overfull face that fits on it, and the rest."""
        measures = full.measures
        while measures.room < -TOLERANCE:
            stay, move = split(full.page.blocks, measures, self._keep_whole)
            if not stay:
                return None
            part = self._again(full, Page(stay, full.page.number, True), size, art=False)
            if part.fits():
                return part, move
            if part.measures.too_wide:
                return None
            if all(block.at_foot for block in move):  # the foot gave way, and that is not enough
                rest = self._part(part, size)
                return rest and (rest[0], (*rest[1], *move))
            measures = replace(measures, room=measures.room + min(part.measures.room, -size))
        return None

    def _with_art(self, face: Attempt[L]) -> Attempt[L]:
        """Art fills a face that its text leaves half empty."""
        if face.measures.room < 40 or face.adjustment.size is None:
            return face
        shown = self._again(face, face.page, face.adjustment.size, art=True)
        return shown if shown.least_art and shown.fits(shown.least_art) else face

    def _again(self, last: Attempt[L], page: Page, size: float, art: bool) -> Attempt[L]:
        # A thumbnail in place of the art changes the room for the title.
        texts = last.adjustment.texts if art == last.adjustment.art or not art else {}
        if (page, Adjustment(size, art, texts)) == (last.page, last.adjustment):
            return last
        return self._settle(page, Adjustment(size, art, texts))

    def _settle(self, page: Page, adjustment: Adjustment) -> Attempt[L]:
        """Lay out a page, shrinking each marked text until it fits its own element."""
        while True:
            tried = self._lay_out(page, adjustment)
            smaller = {
                name: self._smaller(tried, name)
                for name, text in tried.measures.texts.items()
                if name in tried.texts and not text.fits
            }
            if not smaller:
                return tried
            adjustment = replace(adjustment, texts=adjustment.texts | smaller)

    def _smaller(self, tried: Attempt[L], name: str) -> float:
        text, sizes = tried.measures.texts[name], tried.texts[name]
        now = tried.adjustment.texts.get(name, sizes.largest)
        if now <= sizes.smallest and text.is_part:
            raise PartTooLarge(name, text)
        if now <= sizes.smallest:
            raise TooLong(name, text.text, self._piece, sizes.smallest)
        likely = (size for size in sizes.steps() if size < now and text.may_fit(size / now))
        return next(likely, sizes.smallest)


class TooLong(Fault):
    def __init__(self, field: str, text: str, piece: str, size: float) -> None:
        what = "the name" if field == "name" else "the text"
        message = f"{what} {quote(text)} is too long for a {piece}, even at {size:g} pt"
        super().__init__(
            "name-too-long" if field == "name" else "does-not-fit", message, "shorten it"
        )
        self.finding = replace(self.finding, field=(field,))


class PartTooLarge(Fault):
    def __init__(self, field: str, part: TextMeasure) -> None:
        message = f"the part `{part.text}` does not fit its box, even in the smallest type"
        needed = ceil(part.lines * part.line_height / MM)
        hint = f"make the box {needed} mm high, or wider"
        super().__init__(
            "does-not-fit", message, "make the box wider" if part.longest > part.width else hint
        )
        self.finding = replace(self.finding, field=(field,))


def fit_face(
    blocks: Blocks,
    sketch: Callable[[Page, Adjustment], Attempt[None]],
    lay_out: Callable[[Page, Adjustment], Attempt[L]],
    is_token: bool,
) -> list[Attempt[L]]:
    """Fits a face on sketches and lays it out once to confirm, or else searches real layouts."""
    laid_out: list[Attempt[L]] = []
    # A sketch never has the last word on what does not fit.
    with suppress(Unpredictable, Fault):
        for predicted in Fitter(sketch, is_token).fit(blocks):
            laid_out.append(real := lay_out(predicted.page, predicted.adjustment))
            if not _confirms(real, predicted.measures):
                raise Unpredictable
        return laid_out
    return Fitter(partial(_once, lay_out, laid_out), is_token).fit(blocks)


def _confirms(real: Attempt[L], predicted: Measures) -> bool:
    texts = real.measures.texts
    texts_agree = texts.keys() == predicted.texts.keys() and all(
        text.fits and abs(text.length - predicted.texts[name].length) < 0.02 * text.width
        for name, text in texts.items()
    )
    room_agrees = abs(real.measures.room - predicted.room) < _AGREEMENT
    return texts_agree and room_agrees and (real.body is None or real.fits())


def _once(
    lay_out: Callable[[Page, Adjustment], Attempt[L]],
    laid_out: list[Attempt[L]],
    page: Page,
    adjustment: Adjustment,
) -> Attempt[L]:
    same = (each for each in laid_out if (each.page, each.adjustment) == (page, adjustment))
    return next(same, None) or lay_out(page, adjustment)
