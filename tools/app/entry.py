"""What the app's program runs: the command line, or a process that cardgen started itself."""

import ctypes.util
import os
import sys
from importlib import import_module
from pathlib import Path

from cardgen.assets.program import OWN_PROCESS

_INSIDE = Path(__file__).parent


def _find_own_library(name: str) -> str | None:
    """Python's own search would run the system's linker, and find the system's libraries."""
    files = name, f"{name}.dll", name.replace(".dylib", ".0.dylib")
    return next((str(_INSIDE / file) for file in files if (_INSIDE / file).is_file()), None)


def _restore_environment() -> None:
    """The loader has read its path by now. Our own processes set it anew, and no other gets it."""
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if users := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = users
    elif sys.platform == "win32":  # only the second of these two settings is inherited
        os.add_dll_directory(str(_INSIDE))
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def main() -> None:
    _restore_environment()
    os.environ["FONTCONFIG_FILE"] = str(_INSIDE / "fonts" / "fonts.conf")
    ctypes.util.find_library = _find_own_library
    function, *arguments = sys.argv[2:] if sys.argv[1:2] == [OWN_PROCESS] else ["cardgen.cli:main"]
    module, _, name = function.partition(":")
    getattr(import_module(module), name)(*arguments)


if __name__ == "__main__":
    main()
