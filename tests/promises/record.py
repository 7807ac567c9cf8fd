"""Records what a release makes of its stored sets, in RELEASE/expected.

    python tests/promises/record.py RELEASE PYTHON

RELEASE is a folder beside this file, and PYTHON an interpreter that has that very release
installed. Never record from later code: list a deliberate change in RELEASE/corrections.yaml.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml

import cardgen

HERE = Path(__file__).resolve().parent
WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")

# The fields that hold the user's own words. The others hold choices, which cardgen may reword.
OWN_WORDS = re.compile("name|text|flavor|keywords|real_name|species|class|personality")
NOT_WORDS = re.compile(r"\{\w+\}|</?\w+>|&\w+;")


def stored_sets(release):
    stored = release / "stored"
    return sorted(path.relative_to(stored).as_posix() for path in stored.glob("*/*.y*ml"))


def expected_path(release, name):
    return (release / "expected" / name).with_suffix(".yaml")


def observe(stored, name, output):
    """A stored set's entries, and the pieces and text in each file that it builds."""
    path, allow = stored / name, stored
    (loaded,) = cardgen.load(path, allow=allow)
    (built,) = cardgen.build(path, allow=allow, output=output, paper="a3", duplex="long", jobs=1)
    pieces = {file.path: file.pieces for file in built.files}
    return {
        "game": loaded.game,
        "title": loaded.title,
        "entries": [
            {"entry": f"{each.section}/{each.id}", "fields": each.fields, "derived": each.derived}
            for each in loaded.entries
        ],
        "files": {
            file.name: {"pieces": pieces.get(file), "words": printed_text(file)}
            for file in sorted((output / built.name).glob("*"))
        },
    }


def printed_text(path):
    with pypdfium2.PdfDocument(path) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def own_texts(value, is_own=False):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from own_texts(each, OWN_WORDS.fullmatch(key))
    elif isinstance(value, list):
        for each in value:
            yield from own_texts(each, is_own)
    elif is_own and isinstance(value, str):
        yield NOT_WORDS.sub(" ", value)


def compact(seen):
    """Of each file's words, only the user's own are promised."""
    printing = [each["fields"] for each in seen["entries"] if each["fields"]["copies"]]
    texts = [WORD.findall(text.casefold()) for text in (seen["title"], *own_texts(printing))]
    for entry in seen["entries"]:
        if not entry["fields"]["copies"]:  # it is there for the spelling of its fields
            entry.pop("derived", None)
    for file in seen["files"].values():
        printed = set(WORD.findall(file["words"].casefold()))
        own = (word for words in texts if printed.issuperset(words) for word in words)
        file["words"] = " ".join(dict.fromkeys(own))
    return seen


class Writer(yaml.SafeDumper):
    """Rounds numbers, and runs each entry's values together on as few lines as they need."""

    def ignore_aliases(self, data):
        return True

    def represent_data(self, data):
        node = super().represent_data(round(data, 6) if isinstance(data, float) else data)
        if isinstance(data, dict):
            for key, value in node.value:
                if key.value in ("fields", "derived"):
                    value.flow_style = True
                elif key.value == "words":
                    value.style = ">"
        return node


def record(release):
    for name in stored_sets(release):
        with TemporaryDirectory() as output:
            seen = compact(observe(release / "stored", name, Path(output)))
        text = yaml.dump(seen, Dumper=Writer, sort_keys=False, allow_unicode=True, width=90)
        expected_path(release, name).parent.mkdir(parents=True, exist_ok=True)
        expected_path(release, name).write_bytes(text.encode())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    if sys.argv[2] == "--here":
        print(f"Recording from {Path(cardgen.__file__).parent}")
        record(HERE / sys.argv[1])
    else:
        with TemporaryDirectory() as cache:
            # -I keeps PYTHONPATH, which may lead to later code, from that interpreter.
            command = [sys.argv[2], "-I", "-B", __file__, sys.argv[1], "--here"]
            sys.exit(subprocess.call(command, env=os.environ | {"CARDGEN_CACHE": cache}))
