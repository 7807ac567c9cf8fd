"""Starts cardgen as a desktop would, in a home folder of its own and with a stand-in browser."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import contextmanager
from time import monotonic, sleep

import httpx

NOTE_ADDRESS = "import sys; open(sys.argv[1], 'a').write(sys.argv[2] + chr(10))"


class Desktop:
    def __init__(self, home):
        self.home, self.processes = home, []
        self.state = home / ".local/state/cardgen/app"
        self.documents = home / "Documents"
        self._shown = home / "shown.txt"
        self._shown.touch()

    def start(self, *arguments, before="pass", **more):
        left_out = ("XDG_", "DISPLAY", "WAYLAND_", "CARDGEN_CONFIG")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
        browser = shlex.join([sys.executable, "-c", NOTE_ADDRESS, str(self._shown)])
        code = f"import sys; {before}; from cardgen.cli import main; main()"
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        process = subprocess.Popen(
            [sys.executable, "-c", code, "start", "--port", "0", *map(str, arguments)],
            env=kept | {"HOME": str(self.home), "BROWSER": browser},
            cwd=self.home,
            **nothing | more,
        )
        self.processes.append(process)
        return process

    def shown(self, count):
        """Waits until the browser has been given that many addresses."""
        end = monotonic() + 120
        while len(addresses := self._shown.read_text().splitlines()) < count:
            assert monotonic() < end, (self.state / "log.txt").read_text()
            sleep(0.05)
        return addresses

    def ask(self, name, headers=None, /, **body):
        address = json.loads((self.state / "running.json").read_text())["address"]
        home, _, key = address.partition("#key=")
        headers = {"Cardgen-Key": key} | (headers or {})
        return httpx.post(home + name, json=body, headers=headers, timeout=120, trust_env=False)


@contextmanager
def desktop_in(home):
    desktop = Desktop(home)
    try:
        yield desktop
    finally:
        for process in desktop.processes:
            process.kill()
            process.wait()
