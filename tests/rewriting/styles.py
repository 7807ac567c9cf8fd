"""Random sets, written in the many ways that people write them."""

import csv
import io
import itertools
import textwrap

WORDS = ["the", "heron", "strikes", "twice", "café", "Åsa", "it's", "roll", "d6", "then", "rests"]
TYPED = [
    "no", "1.10", "010", "a: b", "# x", "x # y", "*a", "&b", "{gem} gain", "[x]", "a, b", "  lead",
    "trail ", "bell\x07", "two\nlines", "end\n", "\nstart", "a\n\n  b\n\n", "tab\there", "null",
    "", "'tis", 'say "hi"', "back\\slash", "- x", "-", "? x", "! x", "| x", "> x", "%x", "@x", "<<",
    "---", "...", "龍", "🐉", "no\u00a0break", "a\u2028b", "a\x85b", "a\r\nb", "\ufeff", "30,5",
    "-3", "+1 attack", "=SUM(A1)", "=1+1", "#REF!", "a;b", "a|b", "x,=1", "— dash: yes", "k:",
    "~", "12",
]  # fmt: skip
KEYS = ["name", "points", "text", "speed", "powers", "look", "odd key", "on", "1", "a: b"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def prose(rng, most=4):
    return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))


def typed(rng):
    return rng.choice([rng.choice(TYPED), rng.choice(TYPED), prose(rng), rng.randint(-5, 300)])


def any_value(rng, depth=2):
    kind = rng.random() if depth else 1
    if kind < 0.15:
        return [any_value(rng, depth - 1) for _ in range(rng.randint(0, 3))]
    if kind < 0.3:
        return {key: any_value(rng, depth - 1) for key in rng.sample(KEYS, rng.randint(0, 3))}
    return rng.choice([None, True, 1.5]) if kind < 0.35 else typed(rng)


def saved(rng, text):
    """The bytes, and their encoding."""
    endings = rng.choice([["\n"], ["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
    lines = (text.rstrip("\n") if rng.random() < 0.25 else text).split("\n")
    text = "".join(line + rng.choice(endings) for line in lines[:-1]) + lines[-1]
    encoding = rng.choice(ENCODINGS)
    return ("\ufeff" * (encoding == "utf-16-be") + text).encode(encoding), encoding


class YamlWriter:
    def __init__(self, rng):
        self.rng, self.numbers = rng, itertools.count()
        self.step = rng.choice([2, 2, 3, 4])
        self.dash = rng.choice([0, self.step])
        self.chatty = rng.choice([0, 0.1, 0.4])

    def text(self):
        rng = self.rng
        parts = [rng.choice(["", "---\n", "# A set\n\n"]), f"game: heroclix{self.remark()}\n"]
        for section in rng.sample(["characters", "objects"], rng.randint(1, 2)):
            entries = [self.fields(2) for _ in range(rng.choice([1, 2, 4, 9]))]
            parts.append(f"{section}:{self.below(entries, 0)}")
        return "".join(parts) + rng.choice(["", "", "\n# The end\n", "...\n", "title: Last\n"])

    def fields(self, depth):
        return {key: self.value(depth) for key in self.rng.sample(KEYS[:7], self.rng.randint(1, 4))}

    def value(self, depth):
        kind = self.rng.random() if depth else 1
        if kind < 0.25:
            return [self.value(depth - 1) for _ in range(self.rng.randint(0, 3))]
        if kind < 0.35:
            return self.fields(depth - 1)
        return self.rng.choice([prose(self.rng), prose(self.rng, 14), str(self.rng.randint(0, 99))])

    def remark(self):
        return f"  # note{next(self.numbers)}" if self.rng.random() < self.chatty else ""

    def flow(self, value):
        if isinstance(value, str):
            return self.rng.choice(
                [value, value, f'"{value}"', "'" + value.replace("'", "''") + "'"]
            )
        pad = self.rng.choice(["", "", " "])
        inside = pad + ", ".join(self.flow_members(value)) + pad
        return f"[{inside}]" if isinstance(value, list) else f"{{{inside}}}"

    def flow_members(self, value):
        if isinstance(value, list):
            return [self.flow(each) for each in value]
        return [f"{key}: {self.flow(each)}" for key, each in value.items()]

    def below(self, value, column, is_item=False):
        """What follows a colon or a dash, to the end of its last line."""
        rng, indent = self.rng, " " * (column + self.step)
        kind = rng.random()
        if isinstance(value, str):
            wrapped = f"\n{indent}".join(textwrap.wrap(value, 20))
            if kind < 0.25:
                head = rng.choice(["|", "|-", ">", ">-", "|+"])
                return f" {head}{self.remark()}\n{indent}{wrapped}\n"
            if kind < 0.4:
                quote, start = rng.choice(["", '"']), rng.choice([" ", f"\n{indent}"])
                return f"{start}{quote}{wrapped}{quote}{self.remark()}\n"
            if kind < 0.45:
                return f"{self.remark()}\n"
        if isinstance(value, str) or not value or kind < 0.25:
            return f"{rng.choice([' ', ' ', '   '])}{self.flow(value)}{self.remark()}\n"
        if kind < 0.4:
            opening, closing = "[]" if isinstance(value, list) else "{}"
            members = self.flow_members(value)
            commas = [","] * (len(members) - 1) + [rng.choice(["", ","])]
            lines = (
                f"{indent}{m}{c}{self.remark()}\n" for m, c in zip(members, commas, strict=True)
            )
            if kind < 0.3:
                return f" {opening}{''.join(lines).lstrip()}{indent}{closing}\n"
            return f" {opening}\n{''.join(lines)}{indent}{closing}\n"
        if is_item and kind < 0.9:
            return " " + self.block(value, column + 2, hooked=True).lstrip(" ")
        inner = self.dash if isinstance(value, list) and not is_item else self.step
        return f"{self.remark()}\n{self.block(value, column + inner)}"

    def block(self, value, column, hooked=False):
        is_list, indent, parts = isinstance(value, list), " " * column, []
        gap = self.rng.choice(["", "", "\n"])
        for index, each in enumerate(value):
            if (index or not hooked) and (remark := self.remark()):
                parts.append(f"{indent}{remark.lstrip()}\n")
            lead, inner = ("-", each) if is_list else (f"{each}:", value[each])
            parts.append(f"{indent}{lead}{self.below(inner, column, is_list)}{gap}")
        return "".join(parts)


def table_text(rng):
    """The text, its separator and how many rows stand above its first entry."""
    separator, out = rng.choice(",;\t|"), io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(out, delimiter=separator, quoting=quoting, lineterminator="\n")
    above = [["My cards"], []] if rng.random() < 0.3 else []
    writer.writerows([*above, ["Name", "Points", "Text", "x-Notes"]])
    for number in range(rng.randint(1, 6)):
        text = rng.choice([prose(rng), "a, b; c", 'a "b"', "two\nlines", ""])
        writer.writerow([f"Hero {number}", rng.randint(1, 99), text, rng.choice(["", "ok"])])
        writer.writerows(rng.choice([[], [], [], [[]], [["", "", "", ""]]]))
    declared = f"sep={separator}\n" if rng.random() < 0.2 else ""
    return declared + out.getvalue(), separator, len(above) + 1 + bool(declared)
