"""The body of each request that the designer may send."""

from typing import Literal

from pydantic import BaseModel, Field, NonNegativeInt

from cardgen.editor.requests import FormValues

_MOST_FRAMES = 200
KEY_OF_SIDE = {"front": "layout", "back": "back_layout"}


class SideRequest(BaseModel):
    """Names one side of one entry."""

    set: str
    section: str
    index: NonNegativeInt = 0
    side: Literal["front", "back"] = "front"


class LayoutRequest(SideRequest):
    name: str
    values: FormValues | None = None  # None is the layout as it is saved
    box: NonNegativeInt | None = None  # for `design_tightest`


class BeginRequest(SideRequest):
    """With neither `start` nor `frame`, the layout is blank."""

    version: str
    start: str | None = None
    frame: str | None = None


class UseRequest(SideRequest):
    version: str
    name: str | None = None  # None is cardgen's own design


class FramesRequest(SideRequest):
    paths: list[str] = Field(max_length=_MOST_FRAMES)
