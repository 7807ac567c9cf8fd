"""PDFs that `--since` cannot use."""

import io
from pathlib import Path

import pikepdf
import pytest

import cardgen
from cardgen.model import limits
from cardgen.pdf.document import Document
from cardgen.pdf.objects import ObjectFile
from tests.support import TOKEN_SET, run, write_set

TOKENS = Path("output/set/tokens.pdf")


@pytest.fixture
def good(folder):
    cardgen.build(write_set(".", TOKEN_SET), jobs=1)
    return TOKENS.read_bytes()


def saved(pdf):
    pdf.save(data := io.BytesIO())
    return data.getvalue()


def without_record(good):
    """As the first release wrote its files."""
    file = ObjectFile()
    return file.finish(file.dictionary(b"/Type/Catalog"), file.dictionary(b"/Producer(cardgen)"))


BAD = {
    "is not a PDF, so": lambda good: b"",
    "is not a PDF that cardgen wrote": lambda good: saved(pikepdf.new()),
    "its end is missing": lambda good: good[: len(good) // 2],
    "is damaged, or": lambda good: good[:200] + bytes([good[200] ^ 1]) + good[201:],
    "another program has changed it": lambda good: saved(pikepdf.open(io.BytesIO(good))),
    "too old to tell": without_record,
    "larger than the limit of 16 MB": lambda good: Document().finish(bytes(17 * 2**20)),
    "a record that is damaged": lambda good: Document().finish(b"[" * 100_000),
}


@pytest.mark.slow
@pytest.mark.parametrize("cause", BAD)
def test_the_file_and_the_cause_are_named(good, cause):
    Path("mine.pdf").write_bytes(bad := BAD[cause](good))
    TOKENS.write_bytes(bad)
    for since, name in (("mine.pdf", "mine.pdf"), ("output", "tokens.pdf")):
        code, out, err = run("build", "set.yaml", "--since", since)
        assert (code, out) == (2, "") and cause in err and name in err
    assert TOKENS.read_bytes() == bad and not list(Path("output").rglob("changed-*"))


def test_other_pdfs_in_a_folder_are_passed_over(good):
    Path("output/rules.pdf").write_bytes(saved(pikepdf.new()))
    cardgen.export("set.yaml", to="cut", dpi=30, jobs=1)
    (built,) = cardgen.build("set.yaml", since="output")
    assert not built.changes
    assert [(each.code, Path(each.file).name) for each in built.diagnostics] == [
        ("not-compared", "rules.pdf")
    ]


@pytest.mark.parametrize(
    ("since", "cause"),
    [("nowhere", "no file or folder"), ("empty", "holds no sheets"), ("", "takes a PDF")],
)
def test_a_path_with_no_pdf(folder, since, cause):
    Path("empty").mkdir()
    with pytest.raises(cardgen.UsageError, match=cause):
        cardgen.build(write_set(".", TOKEN_SET), since=since)


@pytest.mark.parametrize("limit", ["PDF_BYTES", "SINCE_FILES", "SINCE_PIECES"])
def test_limits(good, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(cardgen.UsageError, match="the limit of"):
        cardgen.build("set.yaml", since="output")


def test_the_record_is_kept_in_sound_pdf_and_names_no_file(good):
    with pikepdf.open(TOKENS) as pdf:
        assert pdf.check_pdf_syntax() == []
        record = pdf.Root.CardgenNote.read_bytes()
    assert b"Doctor" in record and b"yaml" not in record and len(record) < 300
