"""Fetches the model from the Hugging Face hub, once, and trusts only a file with the right hash."""

import hashlib
import io
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.assets.folders import cache_folder
from cardgen.files.writing import writing
from cardgen.model.diagnostics import CardgenError

Progress = Callable[[str, int, int], None]  # what is being done, how much is, and how much in all

REPOSITORY = "onnx-community/ormbg-ONNX"
FILE = "onnx/model_quantized.onnx"
SHA256 = "ffbcae62a7b675d616e64cb392ee028786c4cf74f83596590fba13733ef00171"
MEGABYTES = 44
_LABEL = "Fetching the model (MB)"
_BY_HAND = (
    f"Or download https://huggingface.co/{REPOSITORY}/resolve/main/{FILE} "
    "and give it to `cardgen cutout --model`."
)


def no_progress(label: str, done: int, total: int) -> None:
    pass


def model_path() -> Path:
    return cache_folder() / "models" / f"ormbg-{SHA256[:8]}.onnx"


def is_fetched() -> bool:
    return _is_sound(model_path())


def fetched_model(progress: Progress = no_progress) -> Path:
    path = model_path()
    if _is_sound(path):
        return path
    with writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file gets its name only once it is checked, so a broken download is never found.
        with TemporaryDirectory(".part", dir=path.parent, ignore_cleanup_errors=True) as folder:
            new = _download(folder, progress)
            if not _is_sound(new):
                raise CardgenError(
                    "the model that was downloaded is not the one expected, so it is not used\n"
                    f"Try again, on another network if you can.\n{_BY_HAND}"
                )
            new.replace(path)
    return path


def _is_sound(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == SHA256
    return False


def _download(folder: str, progress: Progress) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # read when the client is imported
    from huggingface_hub import hf_hub_download

    progress(_LABEL, 0, MEGABYTES)
    try:
        with _quiet():
            found = hf_hub_download(
                REPOSITORY,
                FILE,
                local_dir=folder,
                cache_dir=folder,
                endpoint=os.environ.get("HF_ENDPOINT", "").rstrip("/") or None,
                token=False,  # the model is public, so a user's token stays at home
                tqdm_class=_reporting_to(progress),
            )
    except Exception as problem:  # the client passes on the errors of several libraries
        cause = str(problem.__cause__ or problem).strip().partition("\n")[0][:200]
        raise CardgenError(
            f"the model for cut-outs could not be downloaded: {cause or 'no answer'}\n"
            f"It is {MEGABYTES} MB, and is fetched once. Check your connection, and try again.\n"
            + _BY_HAND
        ) from None
    return Path(found)


def _reporting_to(progress: Progress) -> Any:
    """The client reports to a tqdm bar, so it gets one that draws nothing and tells us."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **{**options, "file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            super().update(n or 0)
            progress(_LABEL, min(int(self.n) // 10**6, MEGABYTES), MEGABYTES)

    return Bar


@contextmanager
def _quiet() -> Iterator[None]:
    """The client would print each retry, and a request to log in."""
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)
