"""`python -m tools.app`: builds dist/cardgen/, checks it, and makes an archive of it."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

from cardgen.assets.system import reveal_libraries
from tools.app import checks, contents, licences
from tools.app.packages import PROJECT
from tools.app.places import APP, DIST, HERE, WORK

_SYSTEM, _PROGRAM, _COMMAND = {
    "linux": ("linux", "cardgen", "./cardgen"),
    "darwin": ("macos", "cardgen.app", "./cardgen"),
    "win32": ("windows", "cardgen.exe", r".\cardgen"),
}[sys.platform]


def _freeze() -> None:
    from PyInstaller.__main__ import run

    reveal_libraries()
    if sys.platform == "win32":  # or another program's DLL of the same name could be taken
        os.environ["PATH"] = os.pathsep.join((*contents.windows_folders(), os.environ["PATH"]))
    places = ["--workpath", str(WORK), "--distpath", str(DIST)]
    run([str(HERE / "cardgen.spec"), "--noconfirm", "--log-level", "WARN", *places])
    if sys.platform == "linux":  # PyInstaller's program needs zlib before it can set any path
        patchelf = Path(sysconfig.get_path("scripts"), "patchelf")
        subprocess.run([patchelf, "--set-rpath", "$ORIGIN/_internal", APP / "cardgen"], check=True)
    if sys.platform == "darwin":  # the bundle has all that the folder had
        shutil.rmtree(APP)
        APP.mkdir()
        (DIST / _PROGRAM).rename(APP / _PROGRAM)
        (APP / "cardgen").symlink_to(f"{_PROGRAM}/Contents/MacOS/cardgen")


def _add_documents() -> None:
    shutil.copytree(licences.GATHERED, APP / "licences")
    text = (HERE / "README.txt").read_text(encoding="utf-8")
    text = text.format(version=PROJECT["version"], program=_PROGRAM, command=_COMMAND)
    (APP / "README.txt").write_text(text, encoding="utf-8")


def _archive() -> Path:
    processor = platform.machine().lower().replace("amd64", "x86_64")
    stem = DIST / f"cardgen-{PROJECT['version']}-{_SYSTEM}-{processor}"
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", DIST, APP.name))
    # Unlike a zip file, this keeps links and permissions whichever program unpacks it.
    with tarfile.open(path := Path(f"{stem}.tar.gz"), "w:gz", compresslevel=6) as archive:
        archive.add(APP, APP.name, filter=_for_anyone)
    return path


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.app", description=__doc__)
    parser.add_argument("--no-archive", action="store_true", help="build only the folder")
    options = parser.parse_args()
    print("Building the app. This takes a few minutes.", flush=True)
    _freeze()
    _add_documents()
    checks.check_folder(APP)
    print(f"Built {APP}")
    if not options.no_archive:
        checks.check_size(archive := _archive())
        print(f"Packed {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
