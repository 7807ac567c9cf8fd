"""Keeps WeasyPrint from failing in silence, and from fetching what it likes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from threading import get_ident
from typing import Any

from weasyprint.logger import LOGGER, PROGRESS_LOGGER
from weasyprint.urls import URLFetcherResponse

from cardgen.files.pictures import is_svg
from cardgen.files.svg import PLAIN_SVG, open_svg
from cardgen.model.diagnostics import Fault, error, quote, warning
from cardgen.rendering.report import RenderReport
from cardgen.rendering.urls import read_url

# These are reported in our own words by whoever meets them.
_TOLD_ELSEWHERE = (".notdef glyph", "Failed to load stylesheet", "Font-face")


@contextmanager
def logged_to(
    report: RenderReport, subject: str, on_finding: Callable[[], None] | None = None
) -> Iterator[None]:
    """Turn WeasyPrint's log, which is mute by default, into findings about a file."""

    def note(record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno < logging.WARNING or message.startswith(_TOLD_ELSEWHERE):
            return
        if on_finding:
            on_finding()
        if message.startswith("Failed to render SVG"):
            cause = f"the SVG in {quote(subject)} cannot be drawn"
            report.add(error("bad-art", cause, hint=PLAIN_SVG))
        else:
            report.add(warning("ignored-style", f"in {quote(subject)}: {message[:200]}"))

    with _diverted(LOGGER, note), _diverted(PROGRESS_LOGGER, note):
        yield


@contextmanager
def _diverted(logger: logging.Logger, to: Callable[[logging.LogRecord], None]) -> Iterator[None]:
    """This thread's records are ours, even if the host has muted the log. Others stay its own."""
    thread, level, disabled = get_ident(), logger.level, logger.disabled
    least = inf if disabled else logger.getEffectiveLevel()

    def divert(record: logging.LogRecord) -> bool:
        if get_ident() != thread:
            return record.levelno >= least
        to(record)
        return False

    # A new list, since another thread may be going through the old one.
    logger.filters = [divert, *logger.filters]
    if is_muted := least > logging.WARNING:
        logger.disabled = False
        logger.setLevel(logging.WARNING)
    try:
        yield
    finally:
        if is_muted:
            logger.disabled = disabled
            logger.setLevel(level)
        logger.filters = [each for each in logger.filters if each is not divert]


class Fetcher:
    """Serves style sheets and the SVGs that a `use` refers to. Pictures have their own way in."""

    _fail_on_errors = False

    def __init__(self, report: RenderReport) -> None:
        self.report = report

    def __call__(self, url: str) -> Any:
        try:
            data = read_url(url, self.report)
            if is_svg(data):
                open_svg(data, url[-40:])
                return URLFetcherResponse(url, data, {"Content-Type": "image/svg+xml"})
            if url.endswith(".css"):
                return URLFetcherResponse(url, data, {"Content-Type": "text/css"})
        except Fault as fault:
            self.report.add(fault.finding)
            raise
        # A font would stay loaded, and change the sets that are drawn after this one.
        message = "a font or other file that a style asks for is not loaded"
        hint = "in an SVG, turn the text into paths"
        self.report.add(warning("ignored-style", message, hint=hint))
        raise ValueError(url)
