"""The built site, served under a sub-path, and a Chromium to visit it."""

import shutil

import pytest

from tablee.browser.builder import site as builder
from tests.browser.driver import PATIENCE, chromium
from tests.site.hosting import FileServer, Tab

PATH = "/some/where/"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Compiled if this machine can. After `make site`, every slow step is in the cache."""
    folder = tmp_path_factory.mktemp("site")
    builder.build(folder)
    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def files(site):
    with FileServer({PATH: site}) as server:
        yield server


@pytest.fixture
def context(browser):
    context = browser.new_context()
    context.set_default_timeout(PATIENCE * 1000)
    yield context
    context.close()


@pytest.fixture
def new_tab(context, files, site):
    return lambda: Tab(context, files.url + PATH, site)


@pytest.fixture
def newer(site, tmp_path, monkeypatch):
    """The site, built again with one more file."""
    assets = builder._assets() | {"static/new.txt": b"new"}
    monkeypatch.setattr(builder, "_assets", lambda: dict(assets))
    shutil.copytree(site, tmp_path / "newer")
    builder.build(tmp_path / "newer")
    return tmp_path / "newer"
