"""What the page's form says about printing and exporting."""

from typing import Literal

from pydantic import BaseModel

from cardgen.assets.folders import PACKAGE
from cardgen.model.diagnostics import UsageError, quote
from cardgen.pipeline.export.options import DPI, ExportOptions, export_options
from cardgen.pipeline.options import sheet_options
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
    low_ink: bool = False
    dpi: int = DPI
    base_url: str = ""

    def sheets(self) -> SheetOptions:
        if self.labels and self.labels not in _label_stocks():  # it could name any file
            raise UsageError(f"{quote(self.labels)} is not a label stock")
        duplex = self.backs if self.backs in ("long", "short") else None
        return sheet_options(
            self.paper or None,
            self.bleed or "0",
            duplex=duplex,
            fold=self.backs == "fold",
            offset=self.offset if duplex and self.offset else None,
            labels=self.labels or None,
            crop_marks=self.crop_marks == "on" if self.crop_marks else None,
        )

    def output(self) -> SheetOptions | ExportOptions:
        if self.to == "pdf":
            return self.sheets()
        return export_options([self.to], self.dpi, False, self.base_url, self.paper or None)

    def form(self) -> dict[str, object]:
        """The form's lists, and these choices as its first values."""
        values = self.model_dump(exclude={"set", "kind"})
        values["paper"] = self.paper.lower() or default_paper().name
        return {"papers": list(PAPERS), "labels": _label_stocks(), "values": values}


def _label_stocks() -> list[str]:
    return sorted(path.stem for path in (PACKAGE / "labels").glob("*.yaml"))
