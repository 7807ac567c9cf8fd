"""What a new set or a new entry starts with."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from pathlib import Path

from cardgen.assets.folders import BUNDLED, CONTENT, GAME_PACKAGES
from cardgen.checking.used_sets import bundled_sets
from cardgen.editor.saving.game_night import new_map
from cardgen.editor.saving.writer import Writer
from cardgen.editor.sets.controls import Json
from cardgen.editor.sets.editables import entries, kinds, spelled
from cardgen.editor.sets.form_values import Plain, Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.writing import numbered
from cardgen.formats.file_names import is_reserved
from cardgen.games import GAMES
from cardgen.games.shared.booklets.section import Booklet
from cardgen.games.shared.maps.schema import Map
from cardgen.model.diagnostics import CardgenError, Fault, quote
from cardgen.model.entries import Entry
from cardgen.model.fields import ValueType
from cardgen.model.sets import Section
from cardgen.model.structure import Slot, slots
from cardgen.model.written.sources import Source
from cardgen.model.written.values import Items, slug, texts_in
from cardgen.rewriting.changes import Change, Put
from cardgen.rewriting.documents import rewrite

_LONGEST_STEM = 50
_NOT_IN_A_STARTER: dict[tuple[str, str], Values] = {
    ("heroclix", "bystanders"): {
        "speed": ["6"],
        "attack": ["8"],
        "defense": ["15"],
        "damage": ["1"],
    }
}
# The first ending that fits counts.
_SINGULARS = {
    r"(ss|[^e]us|sis|species|series|chaos|\bgas)": r"\1",
    r"(zombie|pixie|genie|movie|cookie|valkyrie|faerie|rookie|brownie|\b[a-z]ie|ache)s": r"\1",
    r"(hero|volcano|torpedo|tornado|echo|potato|tomato|domino)es": r"\1",
    r"(ss|sh|ch|zz|[^a]x|tax|bonus|status|virus|walrus|octopus|\bbus|\bgas)es": r"\1",
    r"(el|wol|dwar|thie|lea|hal|scar)ves": r"\1f",
    r"(kni|\bli|wi)ves": r"\1fe",
    r"(wo|hench|sea|\b|s)men": r"\1man",
    "people": "person",
    "children": "child",
    r"\bdice": "die",
    "ies": "y",
    "s": "",
}


@cache
def _bundled(name: str) -> OpenSet:
    return OpenSet(Source(bundled_sets()[name], name, (CONTENT,)), None)


def games_and_sets() -> list[Json]:
    """Lists each game with its bundled sets, which a new set may be a copy of."""
    return [
        {"name": name, "title": game.title, "sets": list(_sets_of(name))}
        for name, game in GAMES.items()
    ]


def _sets_of(game: str) -> Iterator[str]:
    return (name for name in bundled_sets() if name.startswith(f"{game}/"))


def create_set(writer: Writer, folder: Path, title: str, game: str, copy_of: str) -> Path:
    if game not in GAMES or (copy_of and copy_of not in _sets_of(game)):
        raise CardgenError(f"cardgen has no {quote(copy_of or game)} to start from")
    stem = slug(title)[:_LONGEST_STEM] or "set"
    names = numbered(folder / f"{stem}{'-set' * is_reserved(stem)}.yaml")
    path = next(each for each in names if not (each.exists() or each.with_suffix(".yml").exists()))
    data, changes = b"", [Put(("game",), game), Put(("title",), title)]
    if copy_of:
        original = _bundled(copy_of)
        data = original.source.path.read_bytes()
        return writer.add(
            path, rewrite(data, ".yaml", [changes[1], *_taken(writer, original, path)])
        )
    return writer.add(path, rewrite(data, ".yaml", changes))


def _taken(writer: Writer, original: OpenSet, copy: Path) -> Iterator[Change]:
    """Copies the files that a bundled set needs, and points the copy at them."""
    home = original.source.path.parent
    place, used = spelled(original.top, "use")
    for index, name in enumerate(map(str, used) if isinstance(used, Items) else ()):
        if not name.startswith(BUNDLED):
            yield Put((*place, index), f"{BUNDLED}{home.name}/{Path(name).stem}")
    for section in original.listed:
        if table := original.table(section):
            free = next(p for p in numbered(copy.with_suffix(table.path.suffix)) if not p.exists())
            yield Put((section,), writer.add(free, table.path.read_bytes()).name)
    for place, text in texts_in(original.top):
        if text.startswith("art/"):
            data, own = (home / text).read_bytes(), copy.parent / text
            kept = next(p for p in numbered(own) if not p.exists() or p.read_bytes() == data)
            if not kept.exists():
                writer.add(kept, data)
            if kept != own:
                yield Put(place, f"art/{kept.name}")
    for template in sorted(home.glob("templates/*")) if kinds(original) else ():
        if not (own := copy.parent / "templates" / template.name).exists():
            writer.add(own, template.read_bytes())


def examples(game: str, section: str) -> list[Json]:
    """The bundled entries that a new entry may copy: those that have no `from`."""
    found: dict[str, Json] = {}
    for name in _sets_of(game):
        opened = _bundled(name)
        assert opened.card_set
        names = {each.written.position: str(each.name) for each in opened.card_set.records}
        for editable in entries(opened, section):
            if "from" not in editable.values:
                title = names[editable.written.position]
                found.setdefault(title, {"name": title, "set": name, "values": editable.values})
    return list(found.values())


def sets_needed_by(example_set: str, values: Values) -> list[str]:
    """The bundled sets that hold an entry which these values name."""
    if example_set not in bundled_sets() or not (card_set := _bundled(example_set).card_set):
        return []
    named = set(_texts({key: each for key, each in values.items() if key not in ("name", "id")}))
    return [
        BUNDLED + each.source.path.relative_to(CONTENT).with_suffix("").as_posix()
        for each in (card_set, *card_set.used)
        if any(record.name in named for record in each.records)
    ]


def sets_needed_to_start(opened: OpenSet, name: str) -> list[str]:
    """A HeroClix scenario places Innocents, so a set that has none borrows the bundled ones."""
    card_set, section = opened.card_set, opened.section(name)
    if not (card_set and section) or section.kind or name != "scenarios":
        return []
    if card_set.game.name != "heroclix":
        return []
    records = (record for each in (card_set, *card_set.used) for record in each.records)
    has_some = any(each.section.name == "innocents" for each in records)
    return [] if has_some else [f"{BUNDLED}heroclix/innocents"]


def _texts(value: Plain) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif value:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def new_entry(
    game: str, section: Section[Entry], taken: list[str], defaults: Collection[str]
) -> Values:
    """Values that pass the checks, so that a new entry has a piece to look at straight away."""
    noun = singular(section.name.replace("_", " "))
    names = (f"New {noun}" + f" {n}" * (n > 1) for n in range(1, len(taken) + 2))
    sample, order = _sample(game, section), starter_order(game, section)
    required = {name: slot for name, slot in slots(section.model).items() if slot.required}
    values = {name: sample.get(name) or _anything(slot) for name, slot in required.items()}
    if issubclass(section.model, Map):
        values |= new_map(game)
    elif issubclass(section.model, Booklet):
        values["text"] = "# Setting up\n\nYour rules."
    elif section.fill_in:  # a reminder needs a rule or a text
        values["text"] = "Your rule."
    else:  # a rule may need a choice, such as a size, that the model leaves open
        choices = (name for name, slot in slots(section.model).items() if _is_choice(slot))
        values |= {name: sample[name] for name in choices if name in sample}
    if section.prices and "points" in sample:
        values["points"] = sample["points"]
    values = {name: each for name, each in values.items() if name not in defaults}
    values["name"] = next(name for name in names if name not in taken)
    return {name: values[name] for name in sorted(values, key=order)}


def singular(plural: str) -> str:
    ending = next((each for each in _SINGULARS if re.search(f"(?:{each})$", plural)), "")
    return re.sub(f"(?:{ending})$", _SINGULARS[ending], plural) if ending else plural


def starter_order(game: str, section: Section[Entry]) -> Callable[[str], int]:
    """A sort key for fields. A starter lists an entry's stats as its card shows them."""
    names = list(dict.fromkeys(("name", *_sample(game, section))))
    return lambda name: names.index(name) if name in names else len(names)


def _sample(game: str, section: Section[Entry]) -> Values:
    found = [] if section.kind else entries(_starter(game), section.name)
    if found or section.kind:
        return found[0].values if found else {}
    return _NOT_IN_A_STARTER.get((game, section.name), {})


@cache
def _starter(game: str) -> OpenSet:
    path = GAME_PACKAGES / game / "starter.yaml"
    return OpenSet(Source(path, game, (path.parent,)), None)


def _is_choice(slot: Slot) -> bool:
    return isinstance(slot.holds, ValueType) and bool(slot.holds.choices) and not slot.many


def _anything(slot: Slot) -> Plain:
    if not isinstance(value_type := slot.holds, ValueType):
        return ["3", "3"]
    bounds = re.findall(r"-?\d+(?:\.\d+)?", value_type.expects)
    for text in (*value_type.choices, "Your text.", "1", "false", *bounds):
        try:
            value_type(text)
        except Fault:
            continue
        return [text] if slot.many else text
    return ""
