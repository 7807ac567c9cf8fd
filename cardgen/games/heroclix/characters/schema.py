"""What may be written for a character."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.heroclix.characters.dial_cells import DialCell, cell_of, range_and_targets
from cardgen.games.heroclix.characters.grants import named, read_grant, stated
from cardgen.games.heroclix.characters.power_names import read_power
from cardgen.games.heroclix.geometry.wheel import LARGEST
from cardgen.games.heroclix.rules import carry
from cardgen.games.heroclix.rules.powers import LEADERSHIP, ROWS, SPECIAL
from cardgen.games.shared.fields import TOKEN_SIZE, TokenSize, inches
from cardgen.games.shared.powers import Power
from cardgen.games.shared.scenarios.fielding import Fielded
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import PIECES, Counted, Entry, Several, piece
from cardgen.model.fields import Flag, Line, ValueType, choice, read_whole, whole
from cardgen.model.lengths import parse_length
from cardgen.model.written.values import fold

TRAIT = "trait"
MOST_CLICKS = 99
MOST_POINTS = 9999
_MOST_PASSENGERS = 99

_ROW_NAMES = vocabulary("heroclix", "rows")
_SIZE_NAMES = vocabulary("heroclix", "sizes")
_MOVEMENT_NAMES = vocabulary("heroclix", "movements")

SpeedCell = Annotated[DialCell, cell_of("speed")]
AttackCell = Annotated[DialCell, cell_of("attack")]
DefenseCell = Annotated[DialCell, cell_of("defense")]
DamageCell = Annotated[DialCell, cell_of("damage")]
Grant = Annotated[
    str, Counted(read_grant, "a standard power, Flight or Passenger:X", {"type": "string"})
]


def _read_dial_size(text: str) -> float:
    if (size := parse_length(text)) > LARGEST + 1e-6:
        message = f"a wheel of {quote(text)} does not fit on a page"
        raise Fault("out-of-range", message, f"the largest is {inches(LARGEST)}")
    return size


DialSize = Annotated[
    float, ValueType(_read_dial_size, "a length, such as 35mm", {"type": "string"}, inches)
]


def _read_passenger(text: str) -> int:
    if fold(text) in ("carry", "carryability", "true", "yes"):
        return carry.OLDER_ABILITY_PASSENGERS
    return read_whole(text, 0, _MOST_PASSENGERS)


Passenger = Annotated[
    int, ValueType(_read_passenger, f"a whole number from 0 to {_MOST_PASSENGERS}")
]


class SpecialPower(Power):
    slot: Annotated[str, choice(TRAIT, *ROWS, also=_ROW_NAMES | {"rasgo": TRAIT})] = Field(
        TRAIT, description="The row whose `special` boxes show it. A trait holds on every click."
    )
    grants: list[Grant] = Field(
        [], description="What it gives: standard powers, Flight or Passenger:X."
    )
    cost: Annotated[int, whole(0, MOST_POINTS)] | None = Field(
        None, description="The points that an optional trait adds."
    )

    other_names = vocabulary("heroclix", "special_power.other_names")

    def grants_nothing(self) -> bool:
        """`grants: []` says that nothing in its text counts."""
        return "grants" in self.model_fields_set and not self.grants

    def wording(self) -> str:
        """`Passenger: 3` is read as a name and a text, so this puts it together again."""
        if self.text and self.text[0].isdigit():
            return f"{self.name}:{self.text}"
        return self.text or self.name


def _standard_power(text: str) -> str:
    if (power := read_power(text)) == SPECIAL:
        message = "a special power is no standard one"
        raise Fault("unknown-power", message, "look for it by name, as in `'Name' in powers`")
    return power


class Character(Entry):
    pieces: list[Annotated[str, piece("card", "token", "standee", "paper-mini", "dial")]] = PIECES
    points: list[Annotated[int, whole(0, MOST_POINTS)]] = Field(
        description="Its point value, or one for each starting line."
    )
    starts: list[Annotated[int, whole(1, MOST_CLICKS)]] = Field(
        [], description="The starting click of each point value. Default: click 1."
    )
    real_name: Line | None = Field(None, description="Who is behind the mask.")
    size: Annotated[str, choice(*carry.SIZES, also=_SIZE_NAMES)] = Field(
        "standard", description="Its size, which decides whom it carries."
    )
    movement: Annotated[str, choice("boot", "wing", "dolphin", also=_MOVEMENT_NAMES)] = Field(
        "boot", description="Its movement symbol. A wing gives Flight and Passenger:1."
    )
    range: Annotated[int, whole(0, 99)] = Field(0, description="Its range in squares; 0 is none.")
    targets: Annotated[int, whole(0, 9)] = Field(1, description="How many one attack may target.")
    passenger: Passenger | None = Field(
        None, description="The X of Passenger:X. 0 forbids carrying; `carry` is the older ability."
    )
    vehicle: Flag = Field(False, description="A Vehicle holds no objects and no Innocents.")
    indomitable: Flag = Field(False, description="Whether it is Indomitable.")
    sharpshooter: Flag = Field(False, description="Whether it is a Sharpshooter.")
    keywords: list[Line] = Field([], description="Its keywords.")
    team_abilities: list[Line] = Field([], description="The names of its team abilities.")
    improved_movement: list[Line] = Field([], description="What its moves ignore.")
    improved_targeting: list[Line] = Field([], description="What its lines of fire ignore.")
    speed: list[SpeedCell] = Field(description="One item a click: `10 charge`, `9`, `KO`.")
    attack: list[AttackCell] = Field(description="One item a click: `11 quake`, `10 special`.")
    defense: list[DefenseCell] = Field(description="One item a click: `18 toughness`, `17`.")
    damage: list[DamageCell] = Field(description="One item a click: `3 leadership`, `2`.")
    powers: list[SpecialPower] = Field([], description="Its special powers and traits.")
    dial_size: DialSize | None = Field(
        None, description="The width of its `dial`'s wheel. Default: 1.5in, or more if it is long."
    )
    token_size: TokenSize | None = TOKEN_SIZE

    other_names = _ROW_NAMES | vocabulary("heroclix", "character.other_names")
    loose_names = vocabulary("heroclix", "character.loose_names")
    share_a_value: ClassVar[Collection[str]] = ("range", "targets")
    word_readers: ClassVar[Mapping[str, Callable[[str], str]]] = {"dial_powers": _standard_power}

    @classmethod
    def partings(cls, name: str, text: str) -> Iterable[Mapping[str, str]]:
        return range_and_targets(text)

    def fielded(self) -> Fielded:
        """A bystander with no points is free, and a colossal base is two squares by two."""
        return Fielded(tuple(self.points or [0]), spaces=4 if self.size == "colossal" else 1)

    def in_expressions(self) -> Mapping[str, object]:
        rows = {row: dial_row(self, row) for row in ROWS}
        powers = (cell.power for row in rows.values() for cell in row if cell.power)
        hint = "a row holds its numbers. For a power, write `'Charge' in dial_powers`"
        return {
            "points": Several(self.points, "point value"),
            **{row: Several((cell.value for cell in rows[row]), "click", hint) for row in ROWS},
            "dial_powers": [power for power in dict.fromkeys(powers) if power != SPECIAL],
        }


def cells(character: Character, row: str) -> list[DialCell]:
    written: list[DialCell] = getattr(character, row)
    return written


def live_clicks(character: Character) -> list[int]:
    """A click is live if it is not KO. Clicks count from 1."""
    rows = (enumerate(cells(character, row), 1) for row in ROWS)
    return sorted({click for row in rows for click, cell in row if not cell.empty})


def last_click(character: Character) -> int:
    return max(_last_live(cells(character, row)) for row in ROWS)


def _last_live(row: list[DialCell]) -> int:
    click = len(row)
    while click and row[click - 1].empty:
        click -= 1
    return click


def dial_row(character: Character, row: str) -> list[DialCell]:
    """Returns a row without the KO clicks that end the dial."""
    return cells(character, row)[: last_click(character)]


def starting_lines(character: Character) -> list[tuple[int, int]]:
    """Pairs each point value with the click on which it starts."""
    starts = character.starts or [1]
    shared = starts * len(character.points) if len(starts) == 1 else starts
    return list(zip(character.points, shared, strict=False))


def granted(character: Character, power: SpecialPower) -> set[str]:
    """Lists what a power surely gives. A trait with a cost may go unpaid."""
    if power.cost:
        return set()
    given = {*power.grants, *named(power.name)}
    if not power.grants_nothing():
        given.update(stated(power.name, "").gives, stated(power.wording(), character.name).gives)
    return given


def clicks_of(character: Character, power: SpecialPower) -> list[int]:
    if power.slot == TRAIT:
        return live_clicks(character)
    return [n for n, cell in enumerate(cells(character, power.slot), 1) if cell.power == SPECIAL]


def clicks_with(character: Character, power: str) -> list[int]:
    """Lists the clicks on which the dial shows a standard power, or something grants it."""
    rows = (enumerate(cells(character, row), 1) for row in ROWS)
    shown = {click for row in rows for click, cell in row if cell.power == power}
    givers = (each for each in character.powers if power in granted(character, each))
    return sorted(shown.union(*(clicks_of(character, each) for each in givers)))


def starts_with_leadership(character: Character) -> bool:
    """Only the first starting line that is listed counts."""
    return (character.starts or [1])[0] in clicks_with(character, LEADERSHIP)
