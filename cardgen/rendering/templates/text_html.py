"""A user's text as HTML in which it stays text."""

from markupsafe import Markup, escape

from cardgen.assets.emoji import EMOJI, stock_picture
from cardgen.assets.fonts import SYMBOL
from cardgen.assets.symbols import SYMBOLS
from cardgen.model.markup import Rich, TextRun


def text_style(families: str) -> str:
    """Every template gets this, so that text looks right in a user's own too, on any machine.

    It is one line, which leaves the lines of the style sheet after it their numbers.
    """
    return (
        f":where(html, code, kbd, pre, samp, tt) {{ font-family: {families} }}"
        f".symbol {{ font: 400 1.04em/0 {SYMBOL}; vertical-align: -0.04em; letter-spacing: 0 }}"
        ".emoji { width: 1.4em; height: 1.4em; margin: -0.4em -0.1em -0.35em }"
    )


def to_html(value: object) -> object:
    """What Jinja prints for a value."""
    if isinstance(value, Rich):
        return Markup("".join(map(_run, value.runs)))
    if isinstance(value, str) and not isinstance(value, Markup):
        return Markup(_text(value))
    return "" if value is None else value


def symbol_html(name: str) -> Markup:
    if name not in SYMBOLS:
        raise ValueError(f"there is no symbol {name!r}")
    return Markup(f'<span class="symbol">{SYMBOLS[name]}</span>')


def _run(run: TextRun) -> str:
    if run.symbol:
        return symbol_html(run.text)
    html = _text(run.text)
    html = f"<i>{html}</i>" if run.italic else html
    return f"<b>{html}</b>" if run.bold else html


def _text(text: str) -> str:
    html = str(escape(text)).replace("\n", "<br>")
    return html if text.isascii() else EMOJI.sub(lambda match: _emoji(match[0]), html)


def _emoji(emoji: str) -> str:
    picture = stock_picture(emoji)
    return f'<img class="emoji" src="{escape(picture.as_uri())}">' if picture else emoji
