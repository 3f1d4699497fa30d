"""A board game's table in Chromium: what it loads, and how soon a click shows a response.

    python -m benchmarks.page

The load is one seat's, with an empty cache, up to the socket's first frame.
A click's time is the browser's own (Event Timing): from the press to the next paint. The
browser reports none under 16 ms, and rounds to 8. Animation is on, at its usual pace.
"""

import tempfile
from statistics import median

from tablee.lab.tables import Table
from tests.browser.driver import Screen, Server, chromium

GAMES = {"tower-defense": 2, "sacramentum": 2, "cyclades": 4}
MOVES = 30
LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
WATCH_CLICKS = """
window.clicks = new Map();
addEventListener("click", ({ timeStamp }) => clicks.set(Math.round(timeStamp), 16), true);
new PerformanceObserver((seen) => {
  for (const { startTime, duration } of seen.getEntriesByName("click"))
    clicks.set(Math.round(startTime), duration);
}).observe({ type: "event", durationThreshold: 16 });
"""


def measure(browser, server, game, seats):
    screen = Screen(browser, server.url, pace=1)
    screen.context.add_init_script(WATCH_CLICKS)
    wish = {"game": game, "seats": ["human"] * seats}
    table = screen.context.request.post("/api/tables", data=wish).json()
    with screen.page.expect_websocket() as opened:
        frames = []
        screen.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
        )
        screen.visit(table["id"], table["tokens"][:1])
    if not frames:
        opened.value.wait_for_event("framereceived")
    loaded = screen.page.evaluate(LOADED) + len(frames[0].encode())
    screen.page.goto("/")
    screen.visit(table["id"], table["tokens"])
    for _ in range(MOVES):
        screen.play_any()
    screen.wait_for_turn()
    clicks = screen.page.evaluate("[...clicks.values()]")
    screen.close()
    times = [f"{figure(clicks):.0f} ms" for figure in (median, max)]
    return [game, f"{loaded / 1000:.0f} kB", str(len(clicks)), *times]


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        rows = [measure(browser, server, game, seats) for game, seats in GAMES.items()]
    print(Table(["Game", "First load", "Clicks", "Median", "Slowest"], rows).text())


if __name__ == "__main__":
    main()
