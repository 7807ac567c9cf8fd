"""Prints the time and memory of each case. `python -m tests.model.limits.measure [WORD…]`"""

import json
import multiprocessing
import os
import resource
import subprocess
import sys
from contextlib import chdir
from functools import partial
from tempfile import TemporaryDirectory, TemporaryFile

from tests.model.limits import cases

_GIVE_UP = int(os.environ.get("GIVE_UP", 30))  # seconds of processor time


def _bound():
    resource.setrlimit(resource.RLIMIT_CPU, (_GIVE_UP, _GIVE_UP))
    resource.setrlimit(resource.RLIMIT_DATA, (1500 * 2**20,) * 2)


def measure(name, make, *flags):
    with TemporaryDirectory() as folder, chdir(folder), TemporaryFile() as out:
        # Made in another process, since a child's peak memory starts from its parent's.
        maker = multiprocessing.Process(target=make)
        maker.start()
        maker.join()
        command = [sys.executable, "-m", "cardgen", "validate", "set.yaml", "--json", *flags]
        child = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL, preexec_fn=_bound)
        usage = os.wait4(child.pid, 0)[2]
        out.seek(0)
        printed = out.read(2**24)
    codes = (
        sorted({each["code"] for each in json.loads(printed)}) if printed[-2:] == b"]\n" else None
    )
    outcome = "NO ANSWER" if codes is None else ", ".join(codes) or "accepted"
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    print(f"{name:30} {seconds:5.1f} s {megabytes:5.0f} MB  {outcome}", flush=True)


def runs():
    for case in cases.LIMITS:
        for label, size in (("at", case.most), ("past", case.most + 1), ("far", case.far)):
            yield f"{label}:{case.make.__name__}", partial(case.make, size), "--quick"
    for make in cases.CROWDS:
        yield f"crowd:{make.__name__}", make, "--quick"
    for make in cases.ART:
        yield f"art:{make.__name__}", make


if __name__ == "__main__":
    for name, *rest in runs():
        if any(word in name for word in sys.argv[1:] or [""]):
            measure(name, *rest)
