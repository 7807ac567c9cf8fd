# PyInstaller runs this file, and gives it the names in capitals. Use `python -m tools.app`.
import sys

from PyInstaller.utils.hooks import collect_submodules

from tools.app import contents, heic, licences
from tools.app.packages import PROJECT
from tools.app.places import HERE, ROOT, Entry

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    binaries=contents.pango_libraries(),
    hiddenimports=[
        *contents.own_modules(),
        "pillow_heif",
        # Each of these imports its parts by name.
        *collect_submodules("fontTools.ttLib.tables"),
        *collect_submodules("chardet"),
        *collect_submodules("ftfy.bad_codecs"),
        *collect_submodules("huggingface_hub", lambda name: ".cli" not in name),
    ],
    hookspath=[str(HERE / "hooks")],
    excludes=contents.unwanted_modules(),
)
files = [Entry(*line) for line in (*found.binaries, *found.datas)]
code = [Entry(*line) for line in (*found.pure, *found.scripts)]
files = [*filter(contents.is_wanted, files), *contents.data(), *contents.metadata(code)]
licences.gather([*code, *files])
files = heic.without_encoder(files)
files.append(contents.digest_of([*code, *files]))

# A system with no locale still has accents in its paths. On Windows, Fontconfig takes no UTF-8.
options = [] if sys.platform == "win32" else [("X utf8", None, "OPTION")]
# Virus scanners distrust a program that unpacks itself, so this is a folder, with no UPX.
program = EXE(
    PYZ(found.pure),
    found.scripts,
    options,
    exclude_binaries=True,
    name="cardgen",
    upx=False,
    console=True,
    hide_console="hide-early" if sys.platform == "win32" else None,  # after a double click
)
folder = COLLECT(program, list(map(tuple, files)), name="cardgen", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="cardgen.app",
        bundle_identifier="cardgen",
        version=PROJECT["version"],
        # Its window is the browser's, so it has no icon in the Dock.
        info_plist={"LSBackgroundOnly": False, "LSUIElement": True},
    )
