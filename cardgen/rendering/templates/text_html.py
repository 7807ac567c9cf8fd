"""A user's text as HTML in which it stays text."""

import re
from itertools import groupby

from markupsafe import Markup, escape

from cardgen.assets.emoji import EMOJI, stock_picture
from cardgen.assets.fonts import DISPLAY, SYMBOL
from cardgen.assets.symbols import SYMBOLS
from cardgen.model.looks import mix, readable_on
from cardgen.model.markup import (
    RIGHT_TO_LEFT,
    Badge,
    OwnSymbol,
    Rich,
    TextRun,
    directions,
    reads_from_right,
)
from cardgen.model.typed_lines import TypedLine, TypedRow, hang, read_lines
from cardgen.rendering.art.symbols import SYMBOL_URL

# A few symbols in a row stay together, and with their number and their punctuation.
_CLINGING = re.compile(r"[(+−\d]{0,4}(?:<img data-symbol [^>]*>){1,4}[.,:;!?)]{0,2}")


def text_style(families: str, capitals: bool) -> str:
    """Every template gets this, so that text looks right in a user's own too, on any machine.

    It is one line, which leaves the lines of the style sheet after it their numbers.
    """
    return (
        f":where(html, code, kbd, pre, samp, tt) {{ font-family: {families} }}"
        f".symbol {{ font: 400 1.04em/0 {SYMBOL}; vertical-align: -0.04em; letter-spacing: 0 }}"
        ".emoji { width: 1.4em; height: 1.4em; margin: -0.4em -0.1em -0.35em }"
        "img[data-symbol] { position: static; width: auto; height: 1em;"
        " margin: -0.3em 0.05em -0.16em }"
        "cardgen-group { white-space: nowrap }"
        "cardgen-badge { display: inline-block; box-sizing: content-box; min-width: 1.1em;"
        " height: 1.08em; margin: -0.3em 0.04em; border: 0.06em solid; vertical-align: 0.02em;"
        f" font: normal bold 0.93em/1 {DISPLAY}; letter-spacing: 0; text-transform: none;"
        " text-align: center; text-indent: 0; white-space: nowrap }"
        "cardgen-badge span.symbol { font-size: 1em; vertical-align: -0.02em; padding: 0 }"
        "cardgen-line, cardgen-row { display: block; text-indent: 0; text-align: start }"
        "cardgen-mark { display: inline-block; white-space: nowrap }"
        "cardgen-row { white-space: nowrap; border-bottom: 0.4pt solid }"
        "cardgen-row[data-head] { font-weight: bold }"
        "cardgen-cell { display: inline-block; box-sizing: border-box; padding: 0.14em 0.3em;"
        " vertical-align: top; white-space: normal; overflow-wrap: break-word }"
        # Where fitting watches, the type shrinks before a word is broken.
        "[data-fit^=block] cardgen-cell, [data-fit^=text] cardgen-cell { overflow-wrap: normal }"
    ) + ("" if capitals else "*, ::before, ::after { text-transform: none !important }")


def to_html(value: object) -> object:
    """What Jinja prints for a value."""
    if isinstance(value, Rich):
        lines = list(read_lines(value)) if any("\n" in run.text for run in value.runs) else []
        if any(line.within or line.row for line in lines):
            return Markup("".join(map(_line, lines)))
        return Markup(_inline(value))
    if isinstance(value, TypedLine):
        return Markup(_line(value))
    if isinstance(value, TypedRow):
        return Markup(_row(value))
    if isinstance(value, str) and not isinstance(value, Markup):
        return Markup(_text(value))
    return "" if value is None else value


def _inline(text: Rich) -> str:
    if len(text.runs) > 1 and any(RIGHT_TO_LEFT.search(run.text) for run in text.runs):
        return _in_both_directions(text.runs)
    html = "".join(map(_run, text.runs))
    if any(isinstance(run.badge, OwnSymbol) for run in text.runs):
        html = _CLINGING.sub(r"<cardgen-group>\g<0></cardgen-group>", html)
    return html


def _line(line: TypedLine) -> str:
    """Elements of our own may stand within a template's `<p>`, which a `<div>` would end."""
    if line.row:
        return _row(line.row)
    if not (line.bullet or line.within):
        return f"<cardgen-line>{_inline(line.text) or '<br>'}</cardgen-line>"
    side = "right" if reads_from_right(str(line.text)) else "left"
    width = hang(line.bullet) if line.bullet else 0
    style = f"margin-{side}: {-width}em; min-width: {width}em"
    mark = f'<cardgen-mark style="{style}">{escape(line.bullet)}</cardgen-mark>' if width else ""
    style = f"padding-{side}: {hang(*line.within) + width:g}em"
    return f'<cardgen-line style="{style}">{mark}{_inline(line.text)}</cardgen-line>'


def _row(row: TypedRow) -> str:
    cells = "".join(
        f'<cardgen-cell style="width: {width}%; text-align: {align}">{_inline(cell)}</cardgen-cell>'
        for cell, width, align in zip(row.cells, row.widths, row.aligns, strict=True)
    )
    kind = "odd" if row.number % 2 else "even" if row.number else "head"
    way = ' dir="rtl"' if row.from_right else ""
    return f"<cardgen-row data-{kind}{way}>{cells}</cardgen-row>"


def symbol_html(name: str) -> Markup:
    if name not in SYMBOLS:
        raise ValueError(f"there is no symbol {name!r}")
    return Markup(f'<span class="symbol">{SYMBOLS[name]}</span>')


def _badge(badge: Badge) -> str:
    """Its element has a name of its own, which no class in a user's style sheet can match."""
    style = (
        f"background: {badge.color}; color: {readable_on(badge.color)}; "
        f"border-color: {mix(badge.color, '#000000', 0.6)}; "
        f"border-radius: {' '.join(f'{radius}em' for radius in badge.corners)}"
    )
    label = symbol_html(badge.label) if badge.label in SYMBOLS else escape(badge.label)
    return f'<cardgen-badge style="{escape(style)}">{label}</cardgen-badge>'


def _in_both_directions(runs: tuple[TextRun, ...]) -> str:
    """WeasyPrint orders a line's elements one way, so a phrase that reads the other gets one."""
    text = "".join(" " if run.symbol else run.text for run in runs)
    owners = [index for index, run in enumerate(runs) for _ in (" " if run.symbol else run.text)]

    def html(start: int, end: int) -> str:
        parts = groupby(range(start, end), owners.__getitem__)
        cut = ((runs[index], "".join(text[at] for at in part)) for index, part in parts)
        return "".join(_run(run if run.symbol else run._replace(text=words)) for run, words in cut)

    way, phrase = ("ltr", "L[^R\n]*[LN]") if reads_from_right(text) else ("rtl", "R[^L\n]*[RN]")
    done = 0
    parts: list[str] = []
    for start, end in (match.span() for match in re.finditer(phrase, directions(text))):
        if owners[start] != owners[end - 1]:
            parts += html(done, start), f'<bdi dir="{way}">{html(start, end)}</bdi>'
            done = end
    return "".join(parts) + html(done, len(text))


def _run(run: TextRun) -> str:
    if isinstance(run.badge, OwnSymbol):
        return f'<img data-symbol src="{escape(run.badge.file.as_uri())}{SYMBOL_URL}">'
    if run.symbol:
        return _badge(run.badge) if run.badge else symbol_html(run.text)
    html = _text(run.text)
    html = f"<i>{html}</i>" if run.italic else html
    return f"<b>{html}</b>" if run.bold else html


def _text(text: str) -> str:
    html = str(escape(text)).replace("\n", "<br>")
    return html if text.isascii() else EMOJI.sub(lambda match: _emoji(match[0]), html)


def _emoji(emoji: str) -> str:
    picture = stock_picture(emoji)
    return f'<img class="emoji" src="{escape(picture.as_uri())}">' if picture else emoji
