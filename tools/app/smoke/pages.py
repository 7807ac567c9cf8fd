"""Asks the app's server what its page would, with no browser."""

import json
import re
from dataclasses import dataclass
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from .program import PATIENCE, Running

_DIRECT = build_opener(ProxyHandler({}))


@dataclass(frozen=True)
class Server:
    address: str
    key: str = ""

    def get(self, path: str) -> tuple[str, bytes]:
        """The type of the answer, and its bytes."""
        with _DIRECT.open(self.address + path, timeout=PATIENCE) as answer:
            return answer.headers.get_content_type(), answer.read()

    def post(self, path: str, **body: object) -> Any:
        request = Request(self.address + path, json.dumps(body).encode(), {"Cardgen-Key": self.key})
        with _DIRECT.open(request, timeout=PATIENCE) as answer:
            return json.load(answer)

    def check_files(self) -> None:
        """A browser refuses a script or a style sheet that comes with the wrong type."""
        names = re.findall(r'"/(static/[^"]+)"', self.get("")[1].decode())
        assert any("libraries" in name for name in names), names
        for name in names:
            kind, data = self.get(name)
            assert data, f"{name} is empty"
            assert "javascript" in kind or not name.endswith((".js", ".mjs")), (name, kind)
            assert kind == "text/css" or not name.endswith(".css"), (name, kind)


def announced(running: Running) -> Server:
    address = re.compile(r"(http://[\d.:]+)/?(?:#key=(\S+))?\s")
    found = running.until(lambda: address.search(running.output()))
    return Server(f"{found[1]}/", found[2] or "")
