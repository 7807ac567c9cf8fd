"""The sample values of new entries, which give way to Based on, a rule or a file."""

from cardgen.editor.requests import SaveRequest
from cardgen.editor.sets.editables import FormAddress
from cardgen.editor.sets.form_models import FROM
from cardgen.editor.sets.form_values import Values
from cardgen.editor.sets.opened import OpenSet
from cardgen.games.shared.booklets.section import Booklet
from cardgen.games.shared.maps.schema import Map


class Samples:
    """Only what the editor made up is taken away, never an equal value that the user typed."""

    def __init__(self) -> None:
        self._untouched: dict[tuple[str, str, int], Values] = {}

    def added(self, set_name: str, at: FormAddress, values: Values) -> None:
        self._untouched[set_name, at.name, at.index] = dict(values)

    def forget(self, set_name: str) -> None:
        """After a move or a deletion, a place may hold another entry."""
        self._untouched = {at: each for at, each in self._untouched.items() if at[0] != set_name}

    def giving_way(self, request: SaveRequest, opened: OpenSet) -> SaveRequest:
        at, changed = request.at, request.changed
        samples = self._untouched.get((request.set, at.name, at.index), {})
        if at.part != "entry" or any(request.base.get(key) != samples[key] for key in samples):
            samples = {}
        for key in changed:
            samples.pop(key, None)
        section, original = opened.section(at.name), changed.get(FROM)
        if not (samples and section and opened.card_set):
            return request
        if section.fill_in and changed.get("rule"):
            dropped = list(samples)
        elif issubclass(section.model, Booklet) and changed.get("file"):
            dropped = [key for key in samples if key == "text"]
        elif issubclass(section.model, Map) and changed.get("source"):
            dropped = [key for key in samples if key == "plan"]
        elif isinstance(original, str) and opened.card_set.matches(at.name, original):
            dropped = [key for key in samples if key != "name"]
        else:
            return request
        for key in dropped:
            del samples[key]
        return request.model_copy(update={"changed": changed | dict.fromkeys(dropped)})
