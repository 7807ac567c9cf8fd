"""The app's smoke test, without an app. `.ci/app` runs it on a real one."""

import inspect
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from cardgen.cli.app import app
from tools.app.smoke import checks
from tools.app.smoke.program import App


def test_it_runs_every_command():
    assert set(checks.COMMANDS) == set(get_command(app).commands)
    source = "".join(map(inspect.getsource, checks.CHECKS))
    assert [name for name in checks.COMMANDS if f'("{name}"' not in source] == []


@pytest.mark.process
@pytest.mark.parametrize(
    "code", ["print('Sorry'); raise SystemExit(3)", "print('Traceback Sorry')"]
)
def test_a_failure_is_reported_with_what_was_printed(code, tmp_path):
    with pytest.raises(AssertionError, match="Sorry"):
        App(Path(sys.executable), tmp_path).run("-c", code)
