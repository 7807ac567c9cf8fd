import cProfile
import sys
from contextlib import suppress

import pytest

from cardgen.rendering.stopwatch import Overtime, time_limit

SPENT = -1  # seconds
RUNAWAY = 1_000_000  # calls


def call(times):
    return len([(lambda: None)() for _ in range(times)])


def test_the_limit_holds_after_a_stop_is_swallowed():
    with pytest.raises(Overtime), time_limit(SPENT):
        for _ in range(3):
            with suppress(Overtime):
                call(RUNAWAY)
        call(RUNAWAY)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_the_limit_holds_after_a_stop_falls_in_a_finaliser():
    class Slow:
        def __del__(self):
            call(1_000)

    with pytest.raises(Overtime), time_limit(SPENT):
        Slow()
        call(RUNAWAY)


def test_stopped_code_may_clean_up():
    cleaned = []
    with pytest.raises(Overtime), time_limit(SPENT):
        try:
            call(1_000)
        finally:
            cleaned.append(call(1_000))
    assert cleaned == [1_000]


def test_nothing_stays_watching_wherever_the_stop_falls():
    before = sys.gettrace(), sys.getprofile()
    for times in range(450):
        with suppress(Overtime), time_limit(SPENT):
            call(times)
        assert (sys.gettrace(), sys.getprofile()) == before


@pytest.mark.parametrize("seconds", [SPENT, 60])
def test_a_host_program_keeps_its_profiler(seconds):
    def afterwards():
        pass

    with cProfile.Profile() as profile:
        with suppress(Overtime), time_limit(seconds):
            call(1_000)
        afterwards()
    assert afterwards.__code__ in [each.code for each in profile.getstats()]
