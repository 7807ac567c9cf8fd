"""How to respell a template that reads a name which an earlier release had."""

import re
from collections.abc import Callable

from cardgen.model.diagnostics import Finding
from cardgen.model.fixes import NewText

_IS_OWN = re.compile(r"""is_own\(\s*["']([^"']*)["']\s*\)""")
# By the template that had the name: how it was read, and what gives the same words.
_IN_PLACE_OF = {
    "by_click.html": ("block.data.numbered", "block.data.grid"),
    "derived.html": ("block.data.rows", '[("", block.data.sentences | join(" "))]'),
}


def with_upgrade(finding: Finding, is_own: Callable[[str], bool]) -> Finding:
    if finding.code != "template-error" or not (finding.position and finding.source):
        return finding
    old, new = _IN_PLACE_OF.get(re.split(r"[\\/]", finding.position.file)[-1], ("", ""))
    if "'is_own' is undefined" in finding.message and (call := _IS_OWN.search(finding.source)):
        old, new = call[0], str(is_own(call[1])).lower()
    elif not old or f"no attribute '{old.rpartition('.')[2]}'" not in finding.message:
        return finding
    return finding.upgraded_by(f"writes `{new}` in place of `{old}`", NewText(old, new))
