"""Which sections a field that names an entry looks in."""

from collections.abc import Iterable

from cardgen.model.sets import Game

ANY_KIND = "*"  # among a reference's sections, every kind that the set declares


def sections_among(names: Iterable[str], game: Game) -> list[str]:
    """Keeps the order, as an entry of an earlier section hides those of later ones."""
    kinds = [each.name for each in game.sections if each.kind]
    known = {each.name for each in game.sections}
    spelt_out = (each for name in names for each in (kinds if name == ANY_KIND else [name]))
    return [name for name in dict.fromkeys(spelt_out) if name in known]
