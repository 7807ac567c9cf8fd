"""The only code that knows WeasyPrint, whose box tree and painter are not a stable API."""

import contextlib
import io
import warnings

# Without Pango it prints advice that ours replaces; without HarfBuzz-Subset it warns about
# subsetting fonts, which cardgen does itself.
with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
    import weasyprint  # noqa: F401
