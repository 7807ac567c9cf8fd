"""The user's region. The `locale` module knows only the locales that are installed."""

import os
import plistlib
import re
import sys
from pathlib import Path

# As in en_GB.UTF-8, zh-Hans-CN, and en_US@rg=gbzzzz, where macOS overrides the region.
_REGION = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b", re.IGNORECASE)
_OVERRIDE = re.compile(r"[@;]rg=([a-z]{2})")


def user_region() -> str | None:
    """Two capitals, such as `GB`."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    return _region(next(filter(None, settings), "")) or _region(_system_locale())


def _region(locale: str) -> str | None:
    match = _OVERRIDE.search(locale) or _REGION.match(locale)
    return match[1].upper() if match else None


def _system_locale() -> str:
    locale: object = ""
    try:
        if sys.platform == "darwin":
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            locale = plistlib.loads(preferences.read_bytes())["AppleLocale"]
        elif sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                locale = winreg.QueryValueEx(key, "LocaleName")[0]
    except (OSError, KeyError, ValueError):
        return ""
    return str(locale)
