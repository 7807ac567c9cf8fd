"""Runs the model, which says how sure it is that each pixel belongs to the figure."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from cardgen.assets.program import APP_REMEDY, IS_APP
from cardgen.model.diagnostics import CardgenError, quote

_SIDE = 1024  # for a model that takes any size
_LARGEST_SIDE = 4096
_REINSTALL = "To install it again, run: python -m pip install --force-reinstall onnxruntime"


def start_runtime() -> Any:
    # Unless it is told this before it starts, onnxruntime reports its use to its makers.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        import onnxruntime
    except ImportError as problem:
        remedy = APP_REMEDY if IS_APP else _REINSTALL
        raise CardgenError(
            f"onnxruntime, which cut-outs need, cannot start: {problem}\n{remedy}"
        ) from None
    onnxruntime.disable_telemetry_events()
    return onnxruntime


class Network:
    def __init__(self, model: Path) -> None:
        self._name = quote(model.name)
        onnxruntime = start_runtime()
        options = onnxruntime.SessionOptions()
        # Each of these holds memory for later. Without them the peak is 0.7 GB, and not 1.7.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = options.enable_mem_reuse = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4  # its errors reach us as exceptions too
        try:
            self._session = onnxruntime.InferenceSession(
                str(model), options, providers=["CPUExecutionProvider"]
            )
            (self._input,) = self._session.get_inputs()
            _, _, height, width = (n if isinstance(n, int) else _SIDE for n in self._input.shape)
        except Exception:  # its errors share no base class
            raise self._unsuited() from None
        if not 0 < min(width, height) <= max(width, height) <= _LARGEST_SIDE:
            raise self._unsuited()
        self._size = width, height

    def mask(self, photo: Image.Image) -> Image.Image:
        """A grey picture of the model's own size, which is white where the figure is."""
        pixels = np.asarray(photo.resize(self._size, Image.Resampling.BILINEAR), np.float32) / 255
        try:
            answers = self._session.run(None, {self._input.name: pixels.transpose(2, 0, 1)[None]})
        except Exception as problem:
            if "alloc" in str(problem).lower():
                raise CardgenError(
                    "there is too little memory for a cut-out, which takes nearly 1 GB\n"
                    "Close some programs, and try again."
                ) from None
            raise self._unsuited() from None
        sureness = np.squeeze(answers[0])
        if sureness.ndim != 2:
            raise self._unsuited()
        return Image.fromarray((np.nan_to_num(sureness).clip(0, 1) * 255).round().astype(np.uint8))

    def _unsuited(self) -> CardgenError:
        return CardgenError(
            f"{self._name} is not a model that cardgen can run\n"
            "It must be an ONNX file that takes one RGB picture and gives a mask, both from 0 to 1."
        )
