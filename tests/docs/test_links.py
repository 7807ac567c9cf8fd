import re

import pytest

from tests.docs.pages import DOCS, PAGES, anchors, links
from tests.support import ROOT
from tools.gallery import MOST_BYTES, PICTURES


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_index_lists_every_page():
    assert {page.relative_to(DOCS).as_posix() for page in DOCS.glob("*/*.md")} <= set(
        links(DOCS / "README.md")
    )


def test_every_picture_is_shown_and_small():
    shown = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
    pictures = list(PICTURES.iterdir())
    assert [each.name for each in pictures if each not in shown] == []
    assert [each.name for each in pictures if each.stat().st_size > MOST_BYTES] == []


def test_the_manual_names_each_make_target_and_no_other():
    targets = re.search(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)[1]
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = re.findall(r"(?:`|^)make ([a-z]+)(?:`|$| +#| ARGS)", text, re.MULTILINE)
    assert set(named) == set(targets.split()) - {"build", "pango"}
