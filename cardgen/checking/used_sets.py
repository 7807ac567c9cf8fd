"""Finds the set that `use` names, and takes over the kinds that it declares."""

from collections.abc import Collection
from pathlib import Path

from cardgen.assets.folders import BUNDLED, CONTENT
from cardgen.files.access import confine_written
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote, suggest
from cardgen.model.kinds import CUSTOM
from cardgen.model.sets import CardSet
from cardgen.model.written.sources import Source
from cardgen.model.written.values import Text, fold


def used_source(user: Source, reference: Text, chain: tuple[Path, ...]) -> Source:
    written = reference.strip()
    roots: tuple[Path, ...]
    if written.lower().startswith(BUNDLED):
        path, roots = _bundled(written[len(BUNDLED) :].strip()), (CONTENT,)
    else:
        path, roots = confine_written(written, user.path.parent, user.roots), user.roots
    if path in chain:
        message = f"{quote(reference)} leads back to this set, so `use` goes in a circle"
        raise Fault("reference-loop", message, "move what both need into a third set")
    if len(chain) > limits.REFERENCE_CHAIN:
        message = f"`use` goes through more than the limit of {limits.REFERENCE_CHAIN} sets"
        raise Fault("reference-loop", message)
    return Source(path, path.stem, roots)


def bundled_sets() -> dict[str, Path]:
    return {
        path.relative_to(CONTENT).with_suffix("").as_posix(): path
        for path in sorted(CONTENT.rglob("*.yaml"))
    }


def _bundled(name: str) -> Path:
    sets = bundled_sets()
    key = name.lower().removesuffix(".yaml")
    if key not in sets:
        raise Fault("missing-file", f"no bundled set is called {quote(name)}", suggest(name, sets))
    return sets[key]


def take_kinds(card_set: CardSet, used: CardSet, reference: Text, taken: Collection[str]) -> None:
    """A set with no game of its own may be used in any."""
    game = card_set.game
    if used.game.name not in (game.name, CUSTOM):
        message = f"{quote(reference)} is a set for {used.game.title}, another game"
        hint = f"add a line `game: {used.game.name}`" if game.name == CUSTOM else None
        raise Fault("wrong-game", message, hint)
    known = {each.kind.position for each in game.sections if each.kind}
    new = [each for each in used.game.sections if each.kind and each.kind.position not in known]
    names = set(map(fold, taken))
    if clash := next((each.name for each in new if fold(each.name) in names), None):
        message = f"{quote(reference)} declares the kind `{clash}`, and this set has one already"
        raise Fault("name-taken", message, "rename the kind, or declare it in only one set")
    card_set.game = game.with_kinds(new)
