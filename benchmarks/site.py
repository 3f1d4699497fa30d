"""The static site in Chromium: its size, its start, its bots' speed and its workers' memory.

    python -m benchmarks.site

Run it compiled, as `make bench` does: the bots' peer is this process.
"""

import gzip
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median

from tablee.browser.builder import downloads
from tablee.browser.builder.site import build
from tablee.lab.tables import Table
from tests.browser.driver import chromium
from tests.site.hosting import FileServer, Tab, run_python

ROUNDS = 5
GAMES = {"tower-defense": 2, "sacramentum": 2, "cyclades": 4, "punch": 2}
BARE_PAGE = """<script type="module">
new Worker("worker.js", { type: "module" }).onmessage = () => { window.took = performance.now(); };
</script>"""
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide({ stdLibURL: "library.zip" })).runPython("1"));
"""
TIME_THE_BOARD = """new MutationObserver(() => {
  if (document.querySelector("#board")?.dataset.decision) window.took ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-decision"] });"""
# A WebAssembly heap never shrinks, so its last size is its largest.
WATCH_HEAPS = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const made = await instantiate(source, imports);
  self.heap = made.instance.exports.memory ?? imports.env.memory;
  return made;
};
"""
THINK = """
import json, time
from librt.random import Random
import tablee
from tablee.bots.roster import roster

def think(name, level):
    game = tablee.load(name)
    state, dice, times = game.start(), Random(1), [0]
    bots = [tablee.bot(level, game, seat) for seat in range(game.players)]
    for _ in range(game.max_steps):
        if state.result is not None:
            break
        seat = state.mover
        if seat == tablee.CHANCE:
            state.apply_chance(state.outcome_at(dice.randrange(state.ticket_count())))
            continue
        began = time.perf_counter()
        move = bots[seat].choose(state, seat)
        times.append(time.perf_counter() - began)
        state.apply(seat, move)
    return [len(times) - 1, sum(times), max(times)]

def levels(name):
    return json.dumps({level: think(name, level) for level in roster(type(tablee.load(name)))})
"""


def first_visit(browser, files, site):
    context = browser.new_context()
    page = context.new_page()
    page.goto(f"{files.url}/")
    page.wait_for_url("**/en/**")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    sent = [files.content(path) or b"" for path in set(files.requested)]
    context.close()
    packed = sum(min(len(each), len(gzip.compress(each, 6))) for each in sent)
    print(f"A first visit, until all works offline: {len(sent)} files, {packed / 1e6:.1f} MB")
    print(
        f"compressed, or {sum(map(len, sent)) / 1e6:.1f} MB from a host that compresses nothing.\n"
    )


def write_bare_pyodide(site, folder):
    shutil.copytree(downloads.pyodide(), folder)
    [library] = site.glob("python/library-*.bin")
    (folder / "library.zip").write_bytes(gzip.decompress(library.read_bytes()))
    (folder / "index.html").write_text(BARE_PAGE, "utf-8")
    (folder / "worker.js").write_text(BARE_WORKER, "utf-8")


def starts(browser, files, site):
    """From the start of a navigation, in a new tab: a stored table's board, and bare Pyodide."""
    context, bare = browser.new_context(), browser.new_context()
    context.add_init_script(TIME_THE_BOARD)
    tab = Tab(context, f"{files.url}/", site)
    tables = {game: tab.create(game, ["human"] * seats)[0] for game, seats in GAMES.items()}
    for table in tables.values():
        keep = """async (id) => {
          const { tokens } = await host.keysOf(id);
          const path = `/api/tables/${id}`;
          for (const token of tokens)
            if ((await (await host.request("GET", path, { token })).json()).decision)
              return host.remember(id, { tokens: [token] });
        }"""
        tab.page.evaluate(keep, table.rpartition("/")[2])
    tab.wait_until("host.offline")
    tab.page.close()

    def seconds(context, path):
        page = context.new_page()
        page.goto(files.url + path)
        took = page.wait_for_function("() => window.took", polling=200, timeout=0).json_value()
        page.close()
        return took / 1000

    rows = []
    for game, table in tables.items():
        board = f"/en/table.html?id={table.rpartition('/')[2]}"
        rounds = [(seconds(context, board), seconds(bare, "/bare/")) for _ in range(ROUNDS)]
        times = [f"{median(each):.2f} s" for each in zip(*rounds, strict=True)]
        rows.append([game, *times, f"{median(ours / peer for ours, peer in rounds):.2f}"])
    context.close()
    bare.close()
    print(Table(["Game", "To a playable board", "Bare Pyodide", "Ratio"], rows).text(), "\n")


def bots(browser, files, site):
    """One seeded game for each level, which takes every seat."""
    page, native, rows = browser.new_page(), {}, []
    page.goto(f"{files.url}/blank.html")
    exec(THINK, native)
    for game in GAMES:
        here = json.loads(native["levels"](game))
        there = json.loads(run_python(page, f"{files.url}/", site, f"{THINK}\nlevels({game!r})"))
        for level, (decisions, total, longest) in there.items():
            assert decisions == here[level][0], f"{level} played another game of {game}"
            times = [f"{each:.3f} s" for each in (here[level][1], total, longest)]
            rows.append(
                [f"{game} {level}", str(decisions), *times, f"{total / here[level][1]:.1f}"]
            )
    page.close()
    heads = ["Bot", "Decisions", "Native", "Site", "Site's longest", "Ratio"]
    print(Table(heads, rows).text(), "\n")


def heaps(browser, site, folder):
    """Through a watched game of four masters at Cyclades, and its review."""
    shutil.copytree(site, folder)
    [script] = folder.glob("v/*/browser/python.js")
    script.write_text(WATCH_HEAPS + script.read_text("utf-8"), "utf-8")
    with FileServer({"/": folder}) as files:
        context = browser.new_context()
        context.set_default_timeout(0)
        tab = Tab(context, f"{files.url}/", folder)
        table, token = tab.create("cyclades", ["bot:master"] * 4)
        tab.listen(table, token)
        tab.wait_until("pushes.splice(0, pushes.length - 1) && pushes[0]?.status === 'over'")
        tab.ok("GET", f"{table}/review", token)
        sizes = [each.evaluate("[name, heap.buffer.byteLength]") for each in tab.page.workers]
        context.close()
    print(
        Table(["Worker", "Heap"], [[name, f"{size / 1e6:.0f} MB"] for name, size in sizes]).text()
    )


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        site, bare = Path(scratch, "site"), Path(scratch, "bare")
        if not build(site):
            print("The site is not compiled.")
        write_bare_pyodide(site, bare)
        with FileServer({"/": site, "/bare/": bare}) as files:
            first_visit(browser, files, site)
            starts(browser, files, site)
            bots(browser, files, site)
        heaps(browser, site, Path(scratch, "watched"))


if __name__ == "__main__":
    main()
