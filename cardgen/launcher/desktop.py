"""Opens the user's browser, and the system's own dialogs."""

import ctypes
import os
import shlex
import subprocess
import sys
import webbrowser

_FAILS_WITHIN = 3  # seconds; a browser that runs for longer has opened
_OPENERS = ("xdg-open", "gio open", "x-www-browser", "firefox", "chromium", "google-chrome")
_APPLE_SCRIPT = ("on run words_", 'display alert "cardgen" message (item 1 of words_)', "end run")
_WARNING_IN_FRONT = 0x30 | 0x10000  # MB_ICONWARNING and MB_SETFOREGROUND


def open_page(address: str) -> bool:
    """Whether a browser took the address. `BROWSER` names the ones to try, if it is set."""
    named = [each for each in os.environ.get("BROWSER", "").split(os.pathsep) if each.strip()]
    if named or sys.platform not in ("win32", "darwin"):
        # `webbrowser` would hand on the app's libraries, and may choose a browser for terminals.
        return any(_opens(each, address) for each in named or _OPENERS)
    return webbrowser.open(address)


def _opens(browser: str, address: str) -> bool:
    try:
        words = [browser] if os.path.isfile(browser) else shlex.split(browser)  # noqa: PTH113
        filled = [word.replace("%s", address) for word in words]
        return _start(filled if filled != words else [*words, address]).wait(_FAILS_WITHIN) == 0
    except subprocess.TimeoutExpired:
        return True
    except (OSError, ValueError):
        return False


def show_dialog(text: str) -> bool:
    """Waits until the user has closed it. False if this system has none to show."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.MessageBoxW(None, text, "cardgen", _WARNING_IN_FRONT))
    commands = []
    if sys.platform == "darwin":
        commands = [["osascript", *(f"-e{line}" for line in _APPLE_SCRIPT), text]]
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        commands = [
            ["zenity", "--warning", "--no-markup", "--title=cardgen", f"--text={text}"],
            ["kdialog", "--title", "cardgen", "--sorry", text],
            ["xmessage", "-center", text],
            ["notify-send", "--urgency=critical", "cardgen", text],
        ]
    for command in commands:
        try:
            if _start(command).wait() == 0:
                return True
        except (OSError, ValueError):
            continue
    return False


def _start(command: list[str]) -> "subprocess.Popen[bytes]":
    nothing = subprocess.DEVNULL
    return subprocess.Popen(
        command,
        stdin=nothing,
        stdout=nothing,
        stderr=nothing,
        cwd=os.path.abspath(os.sep),  # noqa: PTH100 (a browser must not hold the user's folder)
        env=_users_environment(),
        start_new_session=True,
    )


def _users_environment() -> dict[str, str]:
    """Leaves out what points at the app's own libraries, which would break another program."""
    own = getattr(sys, "_MEIPASS", None)
    if not own:
        return dict(os.environ)
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("_PYI_") and own not in value
    }
    paths = os.environ.get("PATH", os.defpath).split(os.pathsep)
    kept["PATH"] = os.pathsep.join(each for each in paths if own not in each)
    if before := kept.pop("LD_LIBRARY_PATH_ORIG", None):
        kept["LD_LIBRARY_PATH"] = before
    return kept
