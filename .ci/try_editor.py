"""Starts the editor in this folder, and has it open and draw each set as its page would."""

import json
import re
import subprocess
from urllib.request import ProxyHandler, Request, build_opener

COMMAND = "cardgen", "edit", "--no-open", "--port", "0"


def try_editor(address: str, key: str) -> None:
    def ask(name: str, **body: object) -> dict:
        request = Request(f"{address}edit/{name}", json.dumps(body).encode(), {"Cardgen-Key": key})
        return json.load(browser.open(request, timeout=120))

    browser = build_opener(ProxyHandler({}))
    # The page names its libraries too, which are in the wheel only if its build fetched them.
    files = re.findall(r'"/(static/[^"]+)"', browser.open(address, timeout=120).read().decode())
    assert any("libraries" in name for name in files), files
    for name in files:
        assert browser.open(address + name, timeout=120).read(), name
    assert ask("games")["games"]
    sets = ask("start")["sets"]
    assert sets
    for name in sets:
        form = ask("form", set=name)
        assert form["fields"], form
        draft = ask("draft", set=name, at=form["at"], values=form["values"])
        assert draft["pieces"], draft
    print(f"The editor opened and drew {len(sets)} sets.")


with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, text=True) as editor:
    try:
        announced = re.search(r"(http://\S+/)#key=(\S+)", editor.stdout.readline())
        assert announced, "the editor did not start"
        try_editor(*announced.groups())
    finally:
        editor.terminate()
