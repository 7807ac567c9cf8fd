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

# How often these print depends on fitting and on the number of sheets.
FURNITURE = re.compile(
    r".* 0 1 2 3 cm .*|^\d+ / \d+$|(continued|continuación) · \d+|^(continues|sigue)$"
)
ICONS = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
SPACED_OUT = re.compile(r"(?<!\S)(?:[^\W\d] ){4,}[^\W\d](?!\S)")


def stored_sets(release):
    stored = release / "stored"
    return sorted(path.relative_to(stored).as_posix() for path in stored.glob("*/*.y*ml"))


def expected_path(release, name):
    return (release / "expected" / name).with_suffix(".yaml")


def observe(release, name, output):
    """A stored set's entries, and the pieces and lines of text in each file that it builds."""
    path, allow = release / "stored" / name, release / "stored"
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
            file.name: {"pieces": pieces.get(file), "words": printed_lines(file)}
            for file in sorted((output / built.name).glob("*"))
        },
    }


def printed_lines(path):
    with pypdfium2.PdfDocument(path) as document:
        text = "\n".join(page.get_textpage().get_text_range() for page in document)
    lines = (" ".join(ICONS.sub(" ", line).split()) for line in text.splitlines())
    return [SPACED_OUT.sub(lambda run: run[0].replace(" ", ""), line) for line in lines if line]


def compact(seen):
    for entry in seen["entries"]:
        if not entry["fields"]["copies"]:  # it is there for the spelling of its fields
            del entry["derived"]
    for file in seen["files"].values():
        # Copies and continued faces repeat lines, so each line counts once.
        lines = dict.fromkeys(FURNITURE.sub("", line).strip() for line in file["words"])
        file["words"] = " | ".join(filter(None, lines))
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
            seen = compact(observe(release, name, Path(output)))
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
