"""Rewords faults for the page, which has fields and buttons where a file has keys and lines.

A fault in a file's own syntax is mended in that file, so it keeps its words.
"""

import re
from pathlib import PurePath

from cardgen.model.diagnostics import Diagnostic
from cardgen.model.fixes import Edit, Fix, TableOption
from cardgen.model.hints import FIELD_AND_VALUE

_SYNTAX = ("yaml-syntax", "json-syntax", "text-cut", "lines-joined", "stray-dash", "wrong-shape")
_WRITABLE = (".yaml", ".yml", ".csv", ".tsv", ".tab")
_LABELS = {"from": "Based on", "use": "Uses the sets", "hp": "HP", "id": "ID"}
_BESIDE_FILE = r" beside the table's `file`"
_PAIR = FIELD_AND_VALUE.pattern
_PHRASES = {
    r"(\. )?Start a note of your own with `x-`": "",
    r"start its heading with `x-`": "leave the column out",
    r", or with `x-notes`": ", or leave it out",
    r"move it to an `x-Notes` column": "move it to a column that is left out",
    r"with `columns: \{.*?\}`|with `columns`": "under Columns",
    r"\bmap it\b": "match it to a field",
    r"say which to read, with `sheet: .*": "choose which to read",
    r"name one `file`, and list its worksheets .*": "name one file, and choose its worksheets",
    r"If it is right as it stands, write `encoding: .*": "If it is right, keep it as it stands",
    rf"\bTo ([^.,]+), write `\w+: \w+`{_BESIDE_FILE}": r"Or \1",
    r"`pieces: \[token, card\]`": "the tick beside its picture",
    r"count its pieces: `pieces: .*?`": "raise the count beside the piece's picture",
    r"or `use: \[cardgen:(.*?)\]`": r"or add `cardgen:\1` to Uses the sets",
    r"write `from: NAME`": "choose one entry in Based on",
    r"add a line `game: NAME`, with one of": "choose its game, one of",
    r"add a line `game: (.*?)`": r"make it a set for \1",
    r"list them, as in `choices: .*": "add the words to choose from under Choices",
    r"as in `points: \[140, 70\]` with `starts: \[1, 3\]`": "as in Points 140, 70 with Starts 1, 3",
    r"`\[(\d+(?:, \d+)+)\]`": r"\1",
    r"write it as `Name: text`": "put that in its Text",
    r"write `grants: \[\]`": "set its Grants to None",
    r"write a CSS name such as teal, or \"#0e6670\"": "pick one, or type a name such as teal",
    r"(,? or pass --allow with [a-z ]+)": "",
    r"list it in `as_typed` under `look`, to print it as typed": "keep it as it stands",
    r"in YAML under `\|`, in a cell with": "with Enter, or in a spreadsheet's cell with",
    r", or with --encoding": "",
    r"cannot be false for one": "cannot be unticked for one",
    r"is neither true nor false": "is neither yes nor no",
    r"takes true or false": "takes yes or no",
    r"only with `charges: true`": "only if Charges is ticked",
    r"but `super_strength: false` leaves": "but Super strength is unticked, which leaves",
}
_REWORDINGS = [(re.compile(said), better) for said, better in _PHRASES.items()]
# The word before a `field: value` decides how the sentence goes on without it.
_ORDER = re.compile(rf"(?:\b(write|add|give (?:this|that) power|as in|such as|writes|or) )?{_PAIR}")


def plain_message(fault: Diagnostic) -> str:
    return fault.message if fault.code in _SYNTAX else _rephrased(fault.message)


def plain_hint(hint: str, code: str = "") -> str:
    if code in _SYNTAX:
        return hint
    hint = _rephrased(hint)
    return hint if hint.startswith(("did you mean", "choose from")) else _ORDER.sub(_order, hint)


def _rephrased(text: str) -> str:
    for said, better in _REWORDINGS:
        text = said.sub(better, text)
    return text


def _order(found: re.Match[str]) -> str:
    lead, name, value = found.groups()
    label = _LABELS.get(name, _capital(name))
    value = value.strip("[]{}")
    shown = _capital(value) if re.fullmatch("[a-z_]+", value) else value
    if lead in ("as in", "such as"):
        return f"such as {value}"
    if lead in ("writes", None):
        return f"{'has ' if lead else ''}{label} set to {shown}"
    whose = f"{lead.removeprefix('give ')}'s " if lead.startswith("give") else ""
    tick = {"true": "tick", "false": "untick"}.get(value)
    order = f"{tick} {whose}{label}" if tick else f"set {whose}{label} to {shown}"
    return f"or {order}" if lead == "or" else order


def _capital(name: str) -> str:
    return name.replace("_", " ").capitalize()


def buttons(fault: Diagnostic) -> dict[str, Fix]:
    """The fixes by their labels. A workbook or a template is not written, so it gets fewer."""
    return {
        _label(fix.summary): fix
        for fix in (*fault.fixes, *filter(None, [fault.upgrade]))
        if all(_can_be_made(edit, fault) for edit in fix.edits)
    }


def _can_be_made(edit: Edit, fault: Diagnostic) -> bool:
    """A table's option goes in the set that names it, whatever kind of file the table is."""
    file = (edit.at or fault.position).file
    return isinstance(edit, TableOption) or PurePath(file).suffix.lower() in _WRITABLE


def _label(summary: str) -> str:
    """A summary follows "it", and a button gives an order."""
    if summary.startswith("adds `encoding") or "in `as_typed`" in summary:
        return "Keep it as it stands"
    verb, _, rest = summary.partition(" ")
    order = plain_hint(f"write {rest}") if verb == "sets" else f"{verb.removesuffix('s')} {rest}"
    order = re.sub(r", (which|so that) [^`]*$", "", order)
    return re.sub("`([^`]*)`", r"“\1”", order[0].upper() + order[1:])
