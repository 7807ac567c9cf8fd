"""The Charge reminder, and the full table of its odds."""

from collections.abc import Iterator, Sequence

from cardgen.games.dnd.common import OddsRow, average, derived_odds, dice_row, die_assumed
from cardgen.games.dnd.geometry import diagrams
from cardgen.games.dnd.rules import charge as rules
from cardgen.games.dnd.rules.charge import DISTANCES
from cardgen.games.dnd.settings import dice_of
from cardgen.games.shared.blocks import hundredths, panel, paragraph, step, table
from cardgen.games.shared.diagrams import overleaf
from cardgen.games.shared.reminders import Generated, reminders
from cardgen.model.fit_guesses import twelve_columns_fit
from cardgen.model.markup import Rich
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, Derived
from cardgen.model.words import Words

_NUMBERS = {
    "dice": len(rules.LAID),
    "failure": rules.FAILURE_COST,
    "skull": rules.SKULL_COST,
    "bonus": rules.FIGHTER_BONUS,
}
_COLUMNS = ("distance", "success", "reroll", "swords", "lost", "star")


def _odds_grid(table: Sequence[Derived], rows: Sequence[OddsRow], words: Words) -> Block:
    """The distances side by side: some `rows`, and then the wounds for each Armour Class."""
    by_armour = zip(*(row["wound_chance"] for row in table), strict=True)
    wounds = (
        OddsRow("shield", tuple(map(hundredths, chances)), tuple(round(n, 1) for n in chances))
        for chances in by_armour
    )
    data = {
        "distance": words("dnd.odds.columns.distance"),
        "distances": tuple(DISTANCES),
        "rows": tuple(rows),
        "title": words("dnd.wounds.title"),
        "wounds": tuple(wounds),
    }
    return Block("dnd/odds_grid.html", data)


def _charge(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words

    def say(key: str) -> Rich:
        return words.rich(f"dnd.charge.{key}", **_NUMBERS)

    yield paragraph(say("who"))
    yield step(1, say("declare"))
    yield step(2, say("roll"))
    yield dice_row(rules.LAID, words)
    yield diagrams.path(dice_of(card_set).charge, words)
    yield paragraph(say("classes"))
    yield overleaf(step(3, say("arrive")))
    yield diagrams.push(words)
    yield step(4, say("strike"))
    rows = [
        (
            words.rich(f"dnd.charge.{key}.face"),
            words(f"dnd.charge.{key}.effect", **_NUMBERS),
        )
        for key in ("blank", "swords", "skull", "star")
    ]
    yield panel("", rows)


def _charge_odds(card_set: CardSet) -> Iterator[Block]:
    words = card_set.words

    def percent(chance: float) -> str:
        return words("shared.percent", n=hundredths(chance))

    plain = derived_odds(rules.Charger(), card_set)
    rerolling = derived_odds(rules.Charger(rerolls=1), card_set)
    rows = [
        (
            str(row["distance"]),
            percent(row["success"]),
            percent(rerolled["success"]),
            average(row["mean_swords"], words),
            average(row["mean_hit_points_lost"], words, digits=2),
            percent(row["lost_turn"]),
        )
        for row, rerolled in zip(plain, rerolling, strict=True)
    ]
    head = [words(f"dnd.odds.columns.{key}") for key in _COLUMNS]
    if twelve_columns_fit(card_set.card_shape):
        columns = zip(head, zip(*rows, strict=True), strict=True)
        across = [OddsRow("", cells, title=title) for title, cells in columns]
        yield _odds_grid(plain, across[1:], words)
    else:
        yield table(head, rows, first_column=11)
        yield _odds_grid(plain, [], words)
    notes = (words("dnd.odds.note", **_NUMBERS), die_assumed(card_set))
    yield Block("dnd/notes.html", {"notes": notes}, at_foot=True)


REMINDERS = reminders(
    Generated("charge", "dnd.charge", _charge, "move", "🏇"),
    Generated("charge-odds", "dnd.odds", _charge_odds, "dice", "🎲"),
)
