import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

quick = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("quick", quick, max_examples=150)
settings.register_profile("long", quick, max_examples=20_000)  # --hypothesis-profile long
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def _cache_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    if not path and not os.environ.get("STATEMAZE_REQUIRE_TOOLS"):
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a picture, and afterwards checks that it logged and fetched nothing."""
    events, files = [], set()

    def opened(picture, suffix="html", **options):
        path = tmp_path / f"picture.{suffix}"
        picture.save(path)
        files.add(path.as_uri())
        window = {"width": 1280, "height": 800}
        page = browser.new_page(**{"reduced_motion": "reduce", "viewport": window, **options})
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", lambda error: events.append(str(error)))
        page.on("request", lambda request: events.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert set(events) == files
