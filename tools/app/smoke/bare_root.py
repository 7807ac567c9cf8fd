"""A Linux root that holds the C library, the app and the user's home, and nothing else."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .program import App

# The stand-in browser needs a shell. It lies where the app would never look for one.
SHELL = "/stand-in/shell"
_C_LIBRARY = (
    "libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "libresolv.so.2", "librt.so.1",
    "libutil.so.1",
)  # fmt: skip


@dataclass
class BareApp(App):
    def command(self) -> list[str | Path]:
        return [*self.root(), self.program]

    def variables(self) -> dict[str, str]:
        return {"HOME": str(self.home), "BROWSER": str(self.browser)}

    @property
    def browser(self) -> Path:
        """The path has no space, since BROWSER is read as a command line."""
        return Path(SHELL).with_name("browser")

    def root(self) -> list[str | Path]:
        """The start of a command that runs in the root. The app's own folder is read-only."""
        script = self.home / "browser.sh"
        if not script.exists():
            script.write_text(
                f'#!{SHELL}\nexport -p >"$HOME/browser.variables"\necho "$1" >>"$HOME/visited"\n'
            )
            script.chmod(0o755)
        line: list[str | Path] = [_installed("bwrap", "bubblewrap"), "--die-with-parent"]
        line += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        for path in (*_c_library(), self.program.parent):
            line += ["--ro-bind", path, path]
        line += ["--ro-bind", _installed("dash"), SHELL, "--ro-bind", script, self.browser]
        return [*line, "--bind", self.home, self.home, "--chdir", self.folder]

    def visited(self) -> list[str]:
        """The addresses that the app has opened in the browser."""
        file = self.home / "visited"
        return file.read_text(encoding="utf-8").splitlines() if file.exists() else []


def _installed(program: str, package: str = "") -> str:
    if not (path := shutil.which(program)):
        raise OSError(f"no {program} on PATH; on Debian: apt-get install {package or program}")
    return path


@cache
def _c_library() -> list[Path]:
    needs = subprocess.check_output(["ldd", _installed("dash")], text=True)
    libc, loader = map(Path, re.findall(r"(/\S+) \(0x", needs))
    return [loader, *map(libc.with_name, _C_LIBRARY)]
