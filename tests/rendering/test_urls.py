from pathlib import PurePosixPath, PureWindowsPath

import pytest

from cardgen.model.diagnostics import Fault
from cardgen.rendering.urls import path_at

SHARE = PureWindowsPath(r"\\NAS\our games\cards")


def test_art_on_an_allowed_windows_share_is_a_file():
    path = path_at("file://nas/our%20games/cards/a.png", [PureWindowsPath("C:/"), SHARE])
    assert PureWindowsPath(path) == SHARE / "a.png"


@pytest.mark.parametrize(
    ("url", "root"),
    [
        ("file://other/our%20games/cards/a.png", SHARE),
        ("file://nas/private/a.png", SHARE),
        ("http://nas/our%20games/cards/a.png", SHARE),
        ("file://nas/cards/a.png", PureWindowsPath("C:/cards")),
        ("file://nas/cards/a.png", PurePosixPath("/nas/cards")),
    ],
)
def test_any_other_host_or_share_is_refused(url, root):
    with pytest.raises(Fault, match="not a local file"):
        path_at(url, [root])
