"""Whether this machine has the libraries that cut-outs need. Asking imports none of them."""

import platform
import sys
from importlib.util import find_spec

from cardgen.assets.program import IS_APP

_LIBRARIES = ("onnxruntime", "numpy", "huggingface_hub")
_NEWEST_PYTHON = (3, 14)  # that onnxruntime has a wheel for, as in pyproject.toml


def missing_runtime() -> str | None:
    """What is missing, with the remedy on the lines after it."""
    lacking = [name for name in _LIBRARIES if find_spec(name) is None]
    if not lacking:
        return None
    remedy = f"To install what is missing, run: python -m pip install {' '.join(lacking)}"
    if IS_APP:
        remedy = "This copy of the app was built without it."
    elif "onnxruntime" in lacking and sys.version_info[:2] > _NEWEST_PYTHON:
        remedy = (
            f"It is not yet made for Python {platform.python_version()}. "
            "To make cut-outs, install cardgen with Python 3.11 to 3.14."
        )
    return (
        f"cut-outs need {lacking[0]}, which is not installed\n{remedy}\n"
        "All else works, and a PNG that you cut out in another program prints just as well."
    )
