"""What may be written of an item."""

from pydantic import Field

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.havokk.common import Sized
from cardgen.games.havokk.encumbrance.weights import ItemWeight
from cardgen.games.shared.powers import Power
from cardgen.model.fields import Flag, Line, Prose
from cardgen.model.written.values import fold

_OTHER_SLOT_NAMES = vocabulary("havokk", "slots")


class Item(Sized):
    weight: ItemWeight | None = Field(
        None, description="A load (`0-5%`) or a mass (`30 kg`, `66 lb`). Default: the table's."
    )
    slot: Line | None = Field(None, description="Where it is equipped, such as weapon or shield.")
    both_hands: Flag = Field(False, description="It takes the hands that hold weapon and shield.")
    text: Prose | None = Field(None, description="What it does.")
    powers: list[Power] = Field([], description="Its named effects.")

    other_names = vocabulary("havokk", "item.other_names")

    def slot_key(self) -> str:
        """One key for every way of writing a slot. It is empty if the item has no slot."""
        key = fold(self.slot or "") or self.slot or ""
        return _OTHER_SLOT_NAMES.get(key, key)
