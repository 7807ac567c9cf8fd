"""Small spreadsheets in each format, and what cardgen makes of them."""

import csv
import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

import cardgen

ITEMS = "havokk.items"
ROWS = [
    ["Name", "Size", "Weight", "Copies", "Text"],
    ["Café Lamp", "small", "2.5 kg", 2, 'Lights, and says "hiss".'],
    ["007", "tiny", "5-10%", 1, "One line.\nAnother; the last."],
]
MEANT = [
    ("Café Lamp", "small", "2.5 kg", 2, 'Lights, and says "hiss".'),
    ("007", "tiny", "5-10%", 1, "One line.\nAnother; the last."),
]


def delimited(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def xlsx(rows, edit=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if edit:
        edit(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(parts):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_cell(value):
    """A value, or a pair of the cell's attributes and the text that it shows."""
    if isinstance(value, tuple):
        attributes, shown = value
    elif isinstance(value, str):
        attributes, shown = 'office:value-type="string"' if value else "", value
    else:
        attributes, shown = f'office:value-type="float" office:value="{value}"', str(value)
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in shown.splitlines())
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>"


def ods(rows, last_row_repeats=1):
    repeats = [*[1] * (len(rows) - 1), last_row_repeats]
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{times}">'
        f"{''.join(map(ods_cell, row))}</table:table-row>"
        for row, times in zip(rows, repeats, strict=True)
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cards">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


def save(folder, data, name="cards.csv"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / name


def fields(path, *names, section=ITEMS):
    (loaded,) = cardgen.load(path, as_section=section)
    names = names or ("name", "size", "weight", "copies", "text")
    return [tuple(entry.fields[name] for name in names) for entry in loaded.entries]


def faults(path, section=ITEMS):
    found = cardgen.validate(path, quick=True, as_section=section)
    return [(fault.code, fault.line, fault.column) for fault in found]
