"""The grammar of powers in a text: where a name ends, and where the next power starts.

What is not plainly a name stays in the text, where it prints as it was typed.
"""

import re
from collections.abc import Iterator

_DASH = re.compile(r"\s(?:[-–—]|--)(?=\s|$)")
_MARK = re.compile(rf"[:：]|{_DASH.pattern}|(?<=[^\s_])__(?!_)")
_BOLD = re.compile(
    r"(?:\*{1,3}|__|<b>|\[b\])([+-]?\w[^*_<\[\n]{0,199})(?:\*{1,3}|__|</b>|\[/b\])"
    r"( ?\([^()\n]{0,120}\))?\s*([.:–—]|-(?=\s))?"
)
_NOT_SHORTENED = r"(?<!\b[A-Za-z])(?<!\b[A-Z][a-z])(?<!Mrs|Sra|Sgt|Col|Gen)(?<!Capt|Prof)"
_RUN_IN = re.compile(rf"([^:—\n.]{{2,59}}[^\s.:—]){_NOT_SHORTENED}(?:\.\s|—)")
_REMARK = re.compile(r"\([^()\n]{0,120}\)|\{\w{1,40}\}")
_SMALL_WORD = re.compile("an?|and|at|by|del?|el|for|from|in|la|of|on|or|the|to|with|y")
# What labels a part of a power's text: `Range`, `On a 20`, `1-3`, `2 Skulls` or a remark.
_LABEL = re.compile(
    r"(note|example|exception|special|range|attack|hit|miss|success|fail(ure)?|effect|cost|on an?|"
    r"trigger|nota|ejemplo|alcance|ataque|éxito|fallo|efecto)[ \d+–-]*|"
    r"\d+ ?[-–] ?\d.*|\d\d?\+? \w+|[(/].*|[\W\d]*",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[-–*•·] +|\d\d?[.)] ")
_BREAK = re.compile(r"\n\s*|(?:\|+|(?<=[.!?;])(?<!\b[DMS]r\.)[ \t])[ \t]*", re.IGNORECASE)
_STOPS = (".", "!", "?")
_LONGEST_NAME = 7  # words
_AHEAD = 300  # characters that are enough to tell a name by


def name_and_text(written: str) -> tuple[str, str]:
    """Parts a power into its name and its text. If that cannot be done, all of it is the name."""
    written = written.strip()
    if (bold := _BOLD.match(written)) and not _MARK.search(name := bold[1].rstrip(" .:-–—")):
        text = written[bold.end() :].strip()
        if bold[2] or bold[3] or name != bold[1] or not (text[:1].islower() or text[:1] == ","):
            return f"{name} {(bold[2] or '').strip()}".strip(), text
    line, _, below = written.partition("\n")
    mark = _MARK.search(_REMARK.sub(lambda remark: "x" * len(remark[0]), written))
    if below and not (mark and mark.start() < len(line)) and is_name(line):
        return line.strip(), below.strip()
    if (stop := _RUN_IN.match(written)) and is_title(stop[1]):
        text, marked = written[stop.end() :].strip(), written[: mark.start() if mark else 0]
        goes_on = is_title(marked) and not _LABEL.fullmatch(marked[stop.end() :].strip())
        if is_sentence(text) and not goes_on and not _MARK.search(stop[1]):
            return stop[1], text
    if mark:
        return written[: mark.start()].strip(), written[mark.end() :].strip()
    return written, ""


def parted(text: str) -> Iterator[str]:
    """Each power in a text. A bullet before the first is taken for a bullet before each."""
    bullet = found[0] if (found := _BULLET.match(text)) and not text[0].isdigit() else ""
    text, start = re.sub(rf"(?m)^ ?{re.escape(bullet)}" if bullet else "\r", "", text), 0
    for gap in _BREAK.finditer(text):
        power = text[start : gap.end()]
        line = text[gap.end() : gap.end() + _AHEAD].partition("\n")[0].rstrip()
        if (_starts_line if "\n" in gap[0] else _starts_sentence)(line, power.strip()):
            yield power.strip().rstrip(";,| ")
            start = gap.end()
    yield text[start:].rstrip(";| ")


def _starts_line(line: str, power: str) -> bool:
    if _BULLET.match(line):
        return line[0].isdigit() and bool(_BULLET.match(power))
    (name, text), (above, its_text) = name_and_text(line), name_and_text(power[:_AHEAD])
    if _LABEL.fullmatch(name):
        return False
    if not line.startswith(name):  # the name is in bold
        return True
    if _is_marked(name, text, line, r"\w{3}\. |;"):
        is_alike = not _is_fragment(text) or not is_title(above) or _is_fragment(its_text)
        return is_title(name) or (bool(text) and is_name(name) and is_alike)
    if text:
        return power.endswith(_STOPS) and power.startswith(f"{above}. ")
    if not its_text:
        return "\n" not in power and _is_listed(power) and _is_listed(line)
    return power.endswith(_STOPS) and is_name(line) and is_title(line) and line[0].isalpha()


def _starts_sentence(line: str, power: str) -> bool:
    (name, text), (above, its_text) = name_and_text(line), name_and_text(power[:_AHEAD])
    if not is_title(name) or not (its_text or power.endswith((";", "|"))):
        return False
    if not line.startswith(name):  # the name is in bold
        return power.startswith(line[0]) or f"{name}:" in line.replace("*", "")
    if _DASH.match(line, len(name)) and not _DASH.search(power, 0, len(above) + 8):
        return False
    # In `Roll a die. Skull: 1 wound.`, one word and a fragment are a case of the power's text.
    is_case = " " not in name and _is_fragment(text) and not _is_fragment(its_text)
    return _is_marked(name, text, line, "[.!?;,|].") and not (is_case and power.endswith("."))


def _is_marked(name: str, text: str, line: str, barred: str) -> bool:
    """Whether a short name stands before a colon or a dash. The dash of `5 - 9` does not count."""
    mark, bare = _MARK.search(line, len(name)), without_remarks(name)
    if not mark or line[: mark.start()].strip() != name or re.search(barred, bare):
        return False
    return len(bare) <= 60 and not (_DASH.match(mark[0] + " ") and text[:1].isdigit())


def _is_fragment(text: str) -> bool:
    return text[:1].islower() or text[:1].isdigit()


def _is_listed(line: str) -> bool:
    return is_name(line.rstrip(",;")) and not re.search(r"\d [a-z]", line)


def without_remarks(name: str) -> str:
    return _REMARK.sub("", name).strip()


def is_title(name: str) -> bool:
    """Whether it is a title. Capitals tell `Cover Fire:` and `+1 Axe:` from `Choose one:`."""
    words = re.findall(r"(?<!\S)[^\w\s]*([^\W\d_]\S*)", name := without_remarks(name).strip("* "))
    capitals = all(word[0].isupper() or _SMALL_WORD.fullmatch(word) for word in words)
    return capitals and bool(words) and words[0][0].isupper() and not _LABEL.fullmatch(name)


def is_name(line: str) -> bool:
    """Whether the line is a few words that neither end nor break off like a sentence."""
    line = without_remarks(line)
    most = _LONGEST_NAME if is_title(line) else 4
    return 0 < len(line.split()) <= most and not re.search(r"[.,;:。](\s|$)", line)


def is_sentence(text: str) -> bool:
    count = len((text := without_remarks(text)).split())
    least = 3 if re.search(r"\w{3}\.(\s|$)|\d\.$", text) else _LONGEST_NAME
    return count > _LONGEST_NAME or (count >= least and not is_title(text))


def breaks_off(text: str) -> bool:
    """Whether the text ends with a comma, a word such as `by`, or an unfinished last sentence."""
    _, stop, last = text.rpartition(". ")
    is_open = bool(stop) and is_sentence(last)
    return is_open or text.endswith(",") or bool(_SMALL_WORD.fullmatch(text.split()[-1]))
