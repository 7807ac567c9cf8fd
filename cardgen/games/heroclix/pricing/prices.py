"""A character's price from each starting line, and what it would be without each thing."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from cardgen.games.heroclix.characters.dial import click_runs
from cardgen.games.heroclix.characters.schema import Character, starting_lines
from cardgen.games.heroclix.pricing.features import YEARS, Part, parts, shares
from cardgen.games.heroclix.pricing.figures import (
    Places,
    PricedFigure,
    Text,
    clicks_from,
    figure_of,
)
from cardgen.games.heroclix.settings import Settings
from cardgen.games.shared.prices import Appraisal, PriceFormula, price, read_formula
from cardgen.model.prices import Price
from cardgen.model.sets import CardSet

FITTED = Path(__file__).with_name("fitted.json")
_USUAL = {"speed": 7, "attack": 10, "defense": 16, "damage": 2}


@cache
def _formula(year: int) -> PriceFormula:
    return read_formula(FITTED, shares(year))


@lru_cache(maxsize=8192)
def _score(year: int, part: Part) -> float:
    return _formula(year).score(part[0](*part[1:]))


def _points(figure: PricedFigure, year: int) -> float:
    return _formula(year).points(sum([_score(year, part) for part in parts(figure, year)]))


def prices(entry: Character, card_set: CardSet) -> Iterator[Price]:
    era = card_set.settings_as(Settings).era
    year = min(max(era, YEARS[0]), YEARS[-1])
    doubt = f"The era {era} is outside the data ({YEARS[0]} to {YEARS[-1]}): priced as in {year}"
    lines: list[tuple[int | None, int]] = [*starting_lines(entry)]
    for points, start in lines or [(None, 1)]:
        figure = figure_of(entry, start)
        lesser = _without(figure, clicks_from(entry, start))
        appraisal = Appraisal(
            _points(figure, year),
            without=((what, _points(rest, year)) for what, rest in lesser),
            without_text=_points(figure._replace(text=Text()), year),
            letters=figure.text.letters,
            stats=figure.stats(),
            outline=figure.outline(),
            doubts=[doubt] if era != year else [],
        )
        yield price(appraisal, _formula(year), points)


def _without(figure: PricedFigure, clicks: list[int]) -> Iterator[tuple[str, PricedFigure]]:
    if len(clicks) > 1:
        yield f"The last of its {len(clicks)} clicks", _shortened(figure, len(clicks) - 1)
    for row, values in figure.rows.items():
        least, most, usual = min(values, default=0), max(values, default=0), _USUAL[row]
        shown = f"{most} to {least}" if least < most else str(most)
        rows = {**figure.rows, row: (usual,) * len(values)}
        yield f"{row.capitalize()} {shown}, against a steady {usual},", figure._replace(rows=rows)
    for power, places in figure.powers.items():
        runs = click_runs([clicks[place] for place in sorted(places)]).replace("–", "-")
        others = {name: each for name, each in figure.powers.items() if name != power}
        what = f"{power} on {'clicks' if len(places) > 1 else 'click'} {runs}"
        yield what, figure._replace(powers=others)
    if figure.range:
        yield f"Range {figure.range}", figure._replace(range=0)
    if figure.targets > 1:
        yield f"Having {figure.targets} targets", figure._replace(targets=1)
    for extra in figure.extras:
        extras = {name: count for name, count in figure.extras.items() if name != extra}
        yield extra, figure._replace(extras=extras)
    if figure.teams:
        yield "Its team ability", figure._replace(teams=frozenset())
    if figure.text != Text():
        yield "Special text, judged only by its amount,", figure._replace(text=Text())


def _shortened(figure: PricedFigure, last: int) -> PricedFigure:
    def cut(powers: Mapping[str, Places]) -> dict[str, Places]:
        return {power: left for power, places in powers.items() if (left := places - {last})}

    rows = {row: values[:last] for row, values in figure.rows.items()}
    return figure._replace(rows=rows, powers=cut(figure.powers), shown=cut(figure.shown))
