"""What undo calls a change to a layout's boxes."""

import re

from cardgen.editor.sets.form_values import Plain
from cardgen.editor.sets.pairing import paired
from cardgen.model.layouts import BOX_KINDS

_ONE_FIELD = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")
_LONGEST = 30


def boxes_label(old: list[Plain], new: list[Plain]) -> str:
    pairs = paired(old, new)
    added = [box for to, box in enumerate(new) if to not in pairs.values()]
    deleted = [box for at, box in enumerate(old) if at not in pairs]
    changed = [(old[at], new[to]) for at, to in pairs.items() if old[at] != new[to]]
    if bool(added) + bool(deleted) + bool(changed) > 1:
        return "changing several boxes"
    if added or deleted:
        return f"{'adding' if added else 'deleting'} {_called(added or deleted)}"
    if not changed:
        return "reordering the layers"
    verbs = {_verb(*each) for each in changed}
    return f"{verbs.pop() if len(verbs) == 1 else 'changing'} {_called([b for _, b in changed])}"


def _verb(old: Plain, new: Plain) -> str:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return "changing"
    keys = [key for key in old | new if old.get(key) != new.get(key)]
    was, now = old.get("at"), new.get("at")
    if keys == ["at"] and isinstance(was, list) and isinstance(now, list):
        return "moving" if was[2:] == now[2:] else "resizing"
    if keys == ["rotate"]:
        return "turning"
    if len(keys) > 1 or keys[0] in ("at", "when", "from", "valign"):
        return "changing"
    return f"changing the {keys[0].replace('_', ' ')} of"


def _called(boxes: list[Plain]) -> str:
    """Much as the list of layers does."""
    if len(boxes) > 1:
        return f"{len(boxes)} boxes"
    box = boxes[0] if isinstance(boxes[0], dict) else {}
    key = next((key for key in ("name", *BOX_KINDS, "from") if box.get(key)), None)
    if key is None:
        return "a box"
    words = str(box[key])
    if field := _ONE_FIELD.fullmatch(words):
        words = field[1].replace("_", " ")
    elif key == "picture":
        return "a picture" if box.get("at") else "the frame"
    if "{{" in words or len(words) > _LONGEST:
        return "a box"
    return f"“{words[:1].upper()}{words[1:]}”"
