"""The browser driver's Screen, for the static site: the same gestures, and no HTTP API."""

import contextlib
import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driver import Screen

HOST = """(await import(new URL(
  "../../../browser/host.js", document.querySelector("script[type=module]").src))).host"""
TABLES = f"""async () => {{
  const host = {HOST};
  const id = new URLSearchParams(location.search).get("id");
  const {{ tokens = [] }} = await host.keysOf(id);
  const read = (token) => host.request("GET", `/api/tables/${{id}}`, {{ token, query: {{}} }});
  const answers = await Promise.all((tokens.length ? tokens : [null]).map(read));
  return Promise.all(answers.map((answer) => answer.json()));
}}"""
CREATE = f"""async (body) => {{
  const host = {HOST};
  const answer = await host.request("POST", "/api/tables", {{ body, query: {{}} }});
  const made = await answer.json();
  if (!answer.ok) throw new Error(made.detail);
  await host.remember(made.id, {{ tokens: made.tokens.filter(Boolean), host: made.host }});
  return made.id;
}}"""


class SiteScreen(Screen):
    """`url` is the site's root, with its last slash."""

    @property
    def settings_key(self):
        return f"tablee:{urlsplit(self.url).path}:settings"

    def arrive(self):
        """Open the site's root, as a link to it does."""
        self.page.goto(self.url)
        self.page.locator(".games").wait_for()

    def wait_until_cached(self):
        expect(self.page.locator("#offline-ready")).to_be_visible()

    def go_home(self):
        if not self._shows(".games"):
            self.press(".brand")
            self.page.locator(".games").wait_for()

    def open_form(self, game, intent="play"):
        self.go_home()
        self.press(f"[data-game={game}] button[data-start={intent}]")
        self.page.locator("form.setup").wait_for()

    def submit_form(self):
        self.press("form.setup .foot .primary")
        self.wait_for_table()

    def wait_for_table(self):
        self.page.locator("#players li").first.wait_for(state="attached")

    def start(self, game, intent="play"):
        """Two clicks from the home page."""
        self.open_form(game, intent)
        self.submit_form()

    def sit(self, game, seats, **options):
        """Make a table without the form, and open it from the home page's list."""
        self.go_home()
        name = self.page.evaluate(CREATE, {"game": game, "seats": seats, "options": options})
        self.page.click("[data-game=pig] .facts a")
        self.page.locator(".rules-page").wait_for()
        self.go_home()
        self.page.click(f".my-tables a[href$='{name}']")
        self.wait_for_table()

    def table(self):
        bodies = self.page.evaluate(TABLES)
        asked = self.page.locator("#board").get_attribute("data-decision")
        return next((body for body in bodies if body["decision"] == asked), bodies[0])

    def log(self):
        return self.page.locator("#lines li").all_text_contents()

    def choose_file(self, label, name, content):
        """Press the button with this text, and choose a file of these bytes or this JSON."""
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=label).click()
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def saved_file(page, label):
    """The bytes that the button with this text downloads."""
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


@contextlib.contextmanager
def site_screen(browser, url, **settings):
    """Any error on its pages fails the test."""
    screen = SiteScreen(browser, url, **settings)
    try:
        yield screen
    finally:
        screen.close()
    assert screen.errors == []
