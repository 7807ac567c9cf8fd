"""What the page's form says about printing and exporting."""

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from cardgen.assets.folders import PACKAGE
from cardgen.model.diagnostics import UsageError, quote
from cardgen.model.pieces import KINDS
from cardgen.pipeline.export.options import DPI, ExportOptions, export_options
from cardgen.pipeline.options import read_flip, sheet_options
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PAPERS, default_paper


class Choices(BaseModel):
    set: str = ""  # empty for all
    kind: str = ""
    to: str = "pdf"
    paper: str = ""
    bleed: str = "0"
    backs: Literal["", "long", "short", "fold"] = ""
    offset: str = ""
    labels: str = ""
    crop_marks: Literal["", "on", "off"] = ""
    cut_lines: bool = True
    low_ink: bool = False
    dpi: int = DPI
    base_url: str = ""

    def sheets(self, own_labels: str = "") -> SheetOptions:
        """`own_labels` is the stock that the command was given. The page may name no other file."""
        if self.labels and self.labels not in (*_label_stocks(), own_labels):
            raise UsageError(f"{quote(self.labels)} is not a label stock")
        duplex = self.backs if self.backs in ("long", "short") else None
        options = sheet_options(
            self.paper or None,
            self.bleed or "0",
            duplex=duplex,
            fold=self.backs == "fold",
            offset=self.offset if duplex and self.offset else None,
            labels=self.labels or None,
            crop_marks=self.crop_marks == "on" if self.crop_marks else None,
            cut_lines=self.cut_lines,
        )
        return replace(options, kinds=tuple(each for each in KINDS if self.kind in ("", each)))

    def output(self, own_labels: str = "") -> SheetOptions | ExportOptions:
        if self.to == "pdf":
            return self.sheets(own_labels)
        return export_options([self.to], self.dpi, False, self.base_url, self.paper or None)

    def form(self) -> dict[str, object]:
        """The form's lists, and these choices as its first values."""
        values = self.model_dump(exclude={"set", "kind"})
        values["paper"] = self.paper.lower() or default_paper().name
        return {"papers": list(PAPERS), "labels": _label_stocks(), "values": values}


def first_choices(
    paper: str | None,
    bleed: str,
    duplex: str | None,
    offset: str | None,
    fold: bool,
    labels: str | None,
    crop_marks: bool | None,
    low_ink: bool,
    dpi: int,
    base_url: str | None,
    cut_lines: bool = True,
) -> Choices:
    """Makes the form's first values from a command's options, and refuses wrong ones early."""
    flip = read_flip(duplex)
    sheet_options(
        paper, bleed, duplex=duplex, fold=fold, offset=offset if flip else None, labels=labels
    )
    return Choices(
        paper=paper or "",
        bleed=bleed,
        backs="fold" if fold else flip or "",
        offset=offset or "",
        labels=labels or "",
        crop_marks="" if crop_marks is None else "on" if crop_marks else "off",
        cut_lines=cut_lines,
        low_ink=low_ink,
        dpi=dpi,
        base_url=base_url or "",
    )


def _label_stocks() -> list[str]:
    return sorted(path.stem for path in (PACKAGE / "labels").glob("*.yaml"))
