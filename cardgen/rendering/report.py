"""What turns up while a face is drawn, besides the drawing."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen.model.diagnostics import Finding
from cardgen.rendering.file_hashes import FileHashes


@dataclass
class RenderReport:
    roots: tuple[Path, ...]  # the folders that may be read
    findings: list[Finding] = field(default_factory=list)
    stock_art: bool = False
    hashes: FileHashes = field(default_factory=dict)  # the files that were read, or looked for

    def add(self, finding: Finding) -> None:
        if finding not in self.findings:
            self.findings.append(finding)

    def merge(self, other: "RenderReport") -> None:
        for finding in other.findings:
            self.add(finding)
        self.stock_art |= other.stock_art
        self.hashes.update(other.hashes)
