"""A game made only of the model's words, which shows that loading and checking know no game."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from cardgen.checking.sets import SetLoader
from cardgen.loading.discovery import find_sets
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import warning
from cardgen.model.entries import Entry, Model
from cardgen.model.fields import Flag, Line, Prose, choice, whole
from cardgen.model.looks import palette
from cardgen.model.sets import Game, Section


class Trick(Model):
    name: Line
    text: Prose | None = None


class Pet(Entry):
    legs: Annotated[int, whole(0, 8)]
    color: Annotated[str, choice("gray", "dark brown")] = "gray"
    tame: Flag = True
    tricks: list[Trick] = Field([])


class Keeper(Entry):
    pets: list[Line] = Field([])


class Sign(Entry):
    topic: Line | None = None


class Settings(Model):
    shoes_per_leg: Annotated[int, whole(1, 2)] = 1


def even_legs(pet, card_set):
    if pet.legs % 2:
        yield warning("odd-legs", "this pet limps", "legs")


def wild_pets_do_no_tricks(pet, card_set):
    if not pet.tame and pet.tricks:
        yield warning("wild-tricks", "a wild pet does no tricks", "tricks", 0)


def pets_exist(keeper, card_set):
    for index, name in enumerate(keeper.pets):
        yield from card_set.check_reference("pets", name, "pets", index)


def shoes(pet, card_set):
    return {"shoes": pet.legs * card_set.settings_as(Settings).shoes_per_leg}


def legs_kept(keeper, card_set):
    return {"legs": sum(card_set.get("pets", name, Pet).legs for name in keeper.pets)}


def fill_in_sign(fields, card_set):
    return {"name": "Notice", "id": str(fields["topic"])} if "topic" in fields else {}


def no_pieces(record, card_set):
    return ()


SECTIONS = (
    Section("pets", "Animals.", Pet, no_pieces, shoes, (even_legs, wild_pets_do_no_tricks)),
    Section("keepers", "Their people.", Keeper, no_pieces, legs_kept, (pets_exist,)),
    Section("signs", "Notices.", Sign, no_pieces, fill_in=fill_in_sign),
)
GAMES = {
    "zoo": Game("zoo", "Zoo", palette("#2a6f3b"), SECTIONS, Settings),
    "farm": Game("farm", "Farm", palette("#8a4b1d"), SECTIONS),
}


def write(path, text):
    """Writes a set. Its first line is `game: zoo`, so the text starts on line 2."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"game: zoo\n{text}\n", encoding="utf-8")
    return path


def open_set(path, allow=()):
    (source,), _ = find_sets([Path(path)], [Path(each) for each in allow], Path("output"))
    return SetLoader(FileReader(), GAMES).open(source)


def read(text, path="zoo.yaml", allow=()):
    """The set of a text that has no fault."""
    card_set, faults = open_set(write(path, text), allow)
    assert faults == []
    return card_set


def faults_in(text, path="zoo.yaml", allow=()):
    return open_set(write(path, text), allow)[1]


def places(faults):
    return sorted((fault.code, fault.line, fault.column) for fault in faults)


def codes(faults):
    return [fault.code for fault in faults]
