"""The only code that knows WeasyPrint, whose box tree and painter are not a stable API."""

import contextlib
import io
import warnings

from PIL import ImageFile

from cardgen.assets.system import reveal_libraries

reveal_libraries()
_lenient = ImageFile.LOAD_TRUNCATED_IMAGES

# Without Pango it prints advice that ours replaces; without HarfBuzz-Subset it warns about
# subsetting fonts, which cardgen does itself.
with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
    import weasyprint  # noqa: F401

# Importing it makes Pillow fill in a picture that is cut short, which should be reported.
ImageFile.LOAD_TRUNCATED_IMAGES = _lenient
