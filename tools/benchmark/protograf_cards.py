"""The peer's Heroscape card. It runs in protograf's own environment, in the output folder.

BENCH_UNITS names the CSV of units. BENCH_FORMAT is `pdf` or `png`.
"""

import os

import protograf as pg  # type: ignore[import-not-found]

STATS = {
    "life": "#8c1d40",
    "move": "#25683a",
    "range": "#4a505a",
    "attack": "#b03a10",
    "defense": "#1f5596",
}

pg.Create(filename="cards.pdf", paper="letter", units="in", margin=0.2)
pg.Data(filename=os.environ["BENCH_UNITS"])
pg.Deck(width=2.5, height=3.5, grid_marks=True)


def band(color: str) -> object:
    return pg.rectangle(x=0, y=0, width=2.5, height=0.62, fill=color, stroke=color)


def stat_box(index: int, stat: str) -> object:
    return pg.rectangle(
        x=0.08 + 0.475 * index, y=0.8, width=0.44, height=0.28, fill=STATS[stat], stroke=None,
        label=pg.T(stat.capitalize() + "\n{{ " + stat + " }}"), label_my=-0.05,
        label_size=7, label_stroke="white", font_name="Helvetica-Bold",
    )  # fmt: skip


# protograf's time grows with the number of shapes, so the card has as few as will hold its words.
pg.Card(
    "all",
    pg.T("{{ color }}", function=band),
    pg.image(pg.T("{{ art }}"), x=0.08, y=0.06, width=0.5, height=0.5),
    pg.text(
        pg.T("{{ name }}\n{{ general }}, {{ points }} points"),
        x=0.64, y=0.28, align="left", font_name="Helvetica-Bold", font_size=9, stroke="white",
    ),
    pg.text(
        pg.T("{{ species }}, {{ class }}, {{ personality }}, {{ size }} {{ height }}"),
        x=0.08, y=0.74, align="left", font_size=6.5,
    ),
    *(stat_box(index, stat) for index, stat in enumerate(STATS)),
    # protograf drops a wrapped text that overflows, so the size is one at which the longest fits.
    pg.text(
        pg.T("{{ text }}"), x=0.08, y=1.12, width=2.34, height=2.2,
        wrap=True, align="left", font_size=6, line_height=1.1,
    ),
    pg.text(pg.T("{{ rarity }} {{ unit }}, figures: {{ figures }}"), x=1.25, y=3.42, font_size=6),
)  # fmt: skip

pg.Save(cards=os.environ["BENCH_FORMAT"] == "png", dpi=300)
