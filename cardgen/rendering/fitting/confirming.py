"""Fits a face on sketches, and lays it out once to confirm. Else it searches on real layouts."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cardgen.model.diagnostics import Fault
from cardgen.rendering.fitting.fitter import Fitter, Page, Try
from cardgen.rendering.fitting.markers import Adjustment
from cardgen.rendering.fitting.measures import Measures
from cardgen.rendering.fitting.splitting import Blocks
from cardgen.rendering.fitting.wrapping import Unpredictable

L = TypeVar("L")

_AGREEMENT = 0.25  # points


def fit_face(
    blocks: Blocks,
    sketch: Callable[[Page, Adjustment], Try[None]],
    lay_out: Callable[[Page, Adjustment], Try[L]],
    is_token: bool,
) -> list[Try[L]]:
    laid_out: list[Try[L]] = []
    # A sketch never has the last word on what does not fit.
    with suppress(Unpredictable, Fault):
        for predicted in Fitter(sketch, is_token).fit(blocks):
            laid_out.append(real := lay_out(predicted.page, predicted.adjustment))
            if not _confirms(real, predicted.measures):
                raise Unpredictable
        return laid_out
    return Fitter(partial(_once, lay_out, laid_out), is_token).fit(blocks)


def _confirms(real: Try[L], predicted: Measures) -> bool:
    texts = real.measures.texts
    texts_agree = texts.keys() == predicted.texts.keys() and all(
        text.fits and abs(text.length - predicted.texts[name].length) < 0.02 * text.width
        for name, text in texts.items()
    )
    room_agrees = abs(real.measures.room - predicted.room) < _AGREEMENT
    return texts_agree and room_agrees and (real.body is None or real.fits())


def _once(
    lay_out: Callable[[Page, Adjustment], Try[L]],
    laid_out: list[Try[L]],
    page: Page,
    adjustment: Adjustment,
) -> Try[L]:
    same = (each for each in laid_out if (each.page, each.adjustment) == (page, adjustment))
    return next(same, None) or lay_out(page, adjustment)
