"""Where a power's name ends and its text starts."""

import re

MOST_WORDS_IN_A_NAME = 7
MARK = re.compile(r"[:：]|\s(?:[-–—]|--)(?:\s|$)|(?<=[^\s_])__(?!_)")
_BOLD = re.compile(r"(?:\*{1,3}|__|<b>|\[b\])(\w[^*_<\[\n]{0,199})(?:\*{1,3}|__|</b>|\[/b\])")
_BRACKETS = re.compile(r"\([^()\n]{0,120}\)")
_SMALL_WORD = re.compile("an?|and|at|by|del?|el|for|from|in|la|of|on|or|the|to|with|y")
_ASIDE = re.compile(
    r"(note|example|exception|special|range|attack|hit|miss|success|fail(ure)?|effect|cost|"
    r"trigger|nota|ejemplo|alcance|ataque|éxito|fallo|efecto)[ \d+]*",
    re.IGNORECASE,
)
# A name that ends in a full stop, or in a dash with no spaces.
_RUN_IN = re.compile(r"([^.:—\n]{2,59}[^\s.:—])(?:\.\s+|—)(.+)", re.DOTALL)
_ABBREVIATED = re.compile(r"\b([a-z]{1,2}|Mrs|Sra|Sgt|Capt|Col|Gen|Prof)$", re.IGNORECASE)
_OTHER_MARK = re.compile(r"[=|~;\t]|[-=]>|→| / |\d [a-z]")
_JOINED = re.compile(r"[;|]|^(Flying|Super Strength) ?[,.&+]", re.IGNORECASE)  # these have no text
_QUOTES = {"“": "”", "‘": "’", "«": "»", "„": "“"}


def name_and_text(written: str) -> tuple[str, str]:
    """Either may be empty. What cannot be parted is all name."""
    written = written.strip()
    if bold := bold_name(written):
        return bold
    line, _, below = written.partition("\n")
    mark = _mark(line)
    if below and not mark and is_name(line):
        return line.strip(), below.strip()
    run_in = _RUN_IN.fullmatch(written)
    ends_first = run_in and not (mark and _ends_name(mark, run_in.end(1)))
    if (
        run_in
        and ends_first
        and is_title(run_in[1])
        and is_sentence(run_in[2])
        and not _ABBREVIATED.search(run_in[1])
    ):
        return run_in[1], run_in[2]
    if mark := mark or MARK.search(written, len(line)):
        return unquoted(written[: mark.start()].strip(), written[mark.end() :].strip())
    return written, ""


def _ends_name(mark: re.Match[str], full_stop: int) -> bool:
    """It does in `Hop: Go far. Rest.` and in `Prof. Plum's Cane: Hit.`"""
    return mark.start() <= full_stop or (
        is_title(mark.string[: mark.start()])
        and (not is_aside(mark.string[full_stop + 1 : mark.start()]))
    )


def _mark(line: str) -> re.Match[str] | None:
    """The first one outside the brackets of a name, as in `Reach (range: 2)`."""
    mark, brackets = MARK.search(line), _BRACKETS.search(line, 0, 180)
    if mark and brackets and brackets.start() < mark.start() < brackets.end():
        later = MARK.search(line, brackets.end(), 200)
        return later or (mark if line[brackets.end() :].strip(" .") else None)
    return mark


def bold_name(written: str) -> tuple[str, str] | None:
    if not (bold := _BOLD.match(written)):
        return None
    name, rest = bold[1].rstrip(" .:-–—"), written[bold.end() :].strip()
    if brackets := _BRACKETS.match(rest):
        name, rest = f"{name} {brackets[0]}", rest[brackets.end() :].strip()
    text = re.sub(r"^(?:[.:–—]|-(?=\s))\s*", "", rest)
    is_emphasis = text == rest and name == bold[1] and (text[:1].islower() or text[:1] == ",")
    return None if is_emphasis or (MARK.search(name) and not brackets) else (name, text)


def unquoted(name: str, text: str) -> tuple[str, str]:
    """Without the curly quotes that a word processor put around both."""
    closing = _QUOTES.get(name[:1])
    if closing and text.endswith(closing) and closing not in name[1:].replace("’s", ""):
        return name[1:].strip() or name, text[:-1]
    return name, text


def without_brackets(name: str) -> str:
    return _BRACKETS.sub("", name).strip()


def is_aside(name: str) -> bool:
    """A word that labels a part of a power's text."""
    return bool(_ASIDE.fullmatch(name.strip(" *")))


def is_title(name: str) -> bool:
    """Capitals tell `Cover Fire:` from `Choose one:`."""
    name = without_brackets(name).strip("*")
    capitals = all(not word[0].islower() or _SMALL_WORD.fullmatch(word) for word in name.split())
    return capitals and name[:1].isupper() and not is_aside(name)


def is_name(line: str) -> bool:
    """A few words that neither end nor break off like a sentence."""
    if len(line) > 200:
        return False
    line = without_brackets(line)
    most = MOST_WORDS_IN_A_NAME if is_title(line) else 4
    return 0 < len(line.split()) <= most and not re.search(r"[.,;:。](\s|$)", line)


def is_long(text: str) -> bool:
    return len(without_brackets(text).split()) > MOST_WORDS_IN_A_NAME


def is_sentence(text: str) -> bool:
    text = without_brackets(text)
    least = 3 if re.search(r"\w{3}\.(\s|$)|\d\.$", text) else MOST_WORDS_IN_A_NAME
    return len(text.split()) >= least and not is_title(text)


def is_doubtful(name: str, text: str) -> bool:
    """Whether what was taken for a name seems to hold the power's text, or another power."""
    if _JOINED.search(name if text else name.rstrip(".,")):
        return True
    if text:
        return is_sentence(name)
    if any(len(each.split()) > 4 or each.endswith(".)") for each in _BRACKETS.findall(name)):
        return True
    runs_on = len(name.split()) > 4 and name[:3].isupper() and not is_title(name)
    return is_sentence(name) or is_long(name) or runs_on or bool(_OTHER_MARK.search(name))
