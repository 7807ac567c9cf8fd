"""Gives our font files to Pango, and makes sure that it takes them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from weasyprint.text.constants import PANGO_STYLE
from weasyprint.text.ffi import ffi, fontconfig, gobject, pango, pangoft2
from weasyprint.text.fonts import (
    PREFERRED_ENCODING,
    FontConfiguration,
    get_hb_object_data,
    get_pango_font_hb_face,
    get_pango_font_key,
)

from cardgen.assets.fonts import FontFile
from cardgen.files.access import shown
from cardgen.files.writing import writing
from cardgen.model.diagnostics import CardgenError, quote
from cardgen.model.printed.drawings import digest

# WeasyPrint's own rule holds the copy's whole path as UTF-8, which matches no file where paths
# have another encoding. Ours holds only its name, which is ASCII.
_RULE = """<fontconfig><match target="scan">
<test name="file" compare="contains"><string>{name}</string></test>
<edit name="family" mode="prepend"><string>{family}</string></edit>
<edit name="slant" mode="assign_replace"><const>{slant}</const></edit>
<edit name="weight" mode="assign_replace"><const>{weight}</const></edit>
</match></fontconfig>"""


class FontConfig(FontConfiguration):  # type: ignore[misc]
    _folder: Path | None  # which WeasyPrint removes

    def add_files(self, files: Sequence[FontFile]) -> None:
        contents = {file: file.path.read_bytes() for file in files}
        for file, data in contents.items():
            self._register(file, self._copy(file, data))
        pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", self.font_map))
        for file, data in contents.items():
            chosen = self._chosen_for(file)
            if not chosen or get_hb_object_data(get_pango_font_hb_face(chosen)) != data:
                raise CardgenError(
                    f"Pango would print {_name(chosen)} in place of {shown(file.path)}\n"
                    "If that file is sound, set TMPDIR to a folder with a plain ASCII path, "
                    "and look for a Fontconfig setting that rejects or replaces fonts."
                )

    def _copy(self, file: FontFile, data: bytes) -> Path:
        """Pango gets a copy, since it keeps the file open and the user may save over it."""
        with writing("a temporary folder"):
            self._folder = self._folder or Path(mkdtemp(prefix="cardgen-fonts-"))
        copy = self._folder / digest(ascii(file).encode(), data)
        if not copy.exists():
            try:
                with writing(copy):
                    copy.write_bytes(data)
            except CardgenError:
                copy.unlink(missing_ok=True)
                raise
        return copy

    def _register(self, file: FontFile, copy: Path) -> None:
        rule = _RULE.format(
            name=copy.name,
            family=file.family,
            slant="italic" if file.italic else "roman",
            weight="bold" if file.bold else "regular",
        )
        fontconfig.FcConfigParseAndLoadFromMemory(self._config, rule.encode(), True)
        with suppress(UnicodeError):  # then Pango chooses another font, and that is reported
            path = copy.as_posix().encode(PREFERRED_ENCODING, "surrogateescape")
            fontconfig.FcConfigAppFontAddFile(self._config, path)

    def _chosen_for(self, file: FontFile) -> Any:
        wanted = ffi.gc(pango.pango_font_description_new(), pango.pango_font_description_free)
        style = PANGO_STYLE["italic" if file.italic else "normal"]
        pango.pango_font_description_set_family(wanted, file.family.encode())
        pango.pango_font_description_set_style(wanted, style)
        pango.pango_font_description_set_weight(wanted, 700 if file.bold else 400)
        pango.pango_font_description_set_absolute_size(wanted, pango.pango_units_from_double(12))
        context = ffi.gc(pango.pango_font_map_create_context(self.font_map), gobject.g_object_unref)
        font = pango.pango_font_map_load_font(self.font_map, context, wanted)
        return font and ffi.gc(font, gobject.g_object_unref)


def _name(font: Any) -> str:
    if not font:
        return "nothing"
    _, description, _ = get_pango_font_key(font)
    family = ffi.string(pango.pango_font_description_get_family(description))
    return f"the font {quote(family.decode(errors='replace'))}"
