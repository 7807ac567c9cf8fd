"""An arc with no radius is a straight line, which WeasyPrint draws to the wrong point."""

import re
from xml.etree.ElementTree import Element

_ARCS = re.compile(r"([aA])([-+\d.,eE\s]*)")
_NUMBER = r"[\s,]*+([-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d+)?+)"
_FLAG = r"[\s,]*+([01])"
_ARC = re.compile(3 * _NUMBER + 2 * _FLAG + 2 * _NUMBER)


def straighten_flat_arcs(root: Element) -> None:
    for element in root.iter():
        if path := element.get("d"):
            element.set("d", _ARCS.sub(_straightened, path))


def _straightened(run: re.Match[str]) -> str:
    letter, numbers = run.groups()
    arcs, start = [], 0
    while arc := _ARC.match(numbers, start):
        arcs.append(arc.groups())
        start = arc.end()
    flat = [not (float(arc[0]) and float(arc[1])) for arc in arcs]
    if not any(flat):
        return run[0]
    line = "l" if letter == "a" else "L"
    return "".join(
        f"{line}{' '.join(arc[5:])}" if is_flat else f"{letter}{' '.join(arc)}"
        for arc, is_flat in zip(arcs, flat, strict=True)
    )
