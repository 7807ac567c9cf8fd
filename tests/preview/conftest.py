import os

import pytest

from tools.browser import NO_BROWSER, chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip)(NO_BROWSER)
    with chromium() as launched:
        yield launched
