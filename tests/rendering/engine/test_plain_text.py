import random

from weasyprint.css import ComputedStyle, InitialStyle
from weasyprint.text.line_break import split_first_line

from cardgen.assets.fonts import TEXT, bundled_fonts
from cardgen.rendering.engine.fonts import Fonts
from cardgen.rendering.engine.plain_text import PlainText

TRIES = 1500
SAMPLE = (
    "a To AVAVA office figure, die. Range: (if any) 2-3 and/or +1 50% don't “so” — ¿qué? año "
    "1.5 . , ) ( ! Y. Wyvern's extraordinarily-long-compound x;"
)
WORDS = SAMPLE.split()


def style_of(size, config):
    given = {"font_family": (TEXT,), "overflow_wrap": "break-word"}
    cascaded = {name: (value, (0, 0, (0, 0, 0))) for name, value in given.items()}
    style = ComputedStyle(None, cascaded, None, InitialStyle(config), None, config, {})
    style["font_size"] = size
    return style


def test_the_short_way_breaks_a_line_where_weasyprint_does():
    fonts, chance, taken = Fonts(), random.Random(1), 0
    fonts.add(bundled_fonts())
    for size in (8, 12.5):
        style = style_of(size, fonts.config)
        plain = PlainText(style)
        for _ in range(TRIES):
            words = chance.choices(WORDS, k=chance.randint(1, 25))
            text = chance.choice(("", " ")) + " ".join(words) + chance.choice(("", " "))
            room = chance.choice((None, chance.uniform(0, 60), *[chance.uniform(60, 260)] * 4))
            if ours := plain.split(text, room):
                theirs = split_first_line(text, style, None, room, 0)
                assert (ours[0].text, *ours[1:]) == (theirs[0].text, *theirs[1:]), (text, room)
                taken += 1
    assert taken > TRIES / 2
