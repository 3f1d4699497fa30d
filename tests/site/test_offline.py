"""The service worker: flight mode, a first load that is cut, and updates."""

from tests.site.conftest import PATH
from tests.site.hosting import Tab, version_of

CACHES = "caches.keys().then((names) => names.map((name) => name.split(':').at(-1)))"


def archives(files):
    return sorted(path.split("/")[-1].split("-")[0] for path in files.requested if ".bin" in path)


def installed(tab):
    tab.page.evaluate("host.start()")
    tab.wait_until("host.offline && host.state === 'ready' && navigator.serviceWorker.controller")
    return tab


def test_after_one_visit_every_file_is_served_with_no_network(context, files, site, new_tab):
    installed(new_tab()).page.close()
    assert len(archives(files)) == len(set(archives(files)))
    files.stop()
    tab = Tab(context, files.url + PATH, site, "licences.txt")
    paths = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    paths = sorted(set(paths) - {"service-worker.js", ".nojekyll"})
    sizes = "(paths) => Promise.all(paths.map(async (it) => (await (await fetch(it)).blob()).size))"
    assert tab.page.evaluate(sizes, paths) == [(site / path).stat().st_size for path in paths]
    assert tab.page.evaluate(sizes, ["./", "fr/", "fr/table?id=1"]) == [
        (site / path).stat().st_size for path in ("index.html", "fr/index.html", "fr/table.html")
    ]
    table, token = tab.create("pig", ["bot:novice", "human"])
    tab.listen(table, token)
    tab.wait_until("pushes.at(-1)?.decision")


def test_a_first_load_that_is_cut_says_so_and_resumes(files, new_tab):
    files.cut = "interpreter"
    tab = new_tab()
    tab.page.evaluate("host.start()")
    tab.wait_until("host.state === 'failed'")
    assert tab.page.evaluate("host.failure") == "download"
    files.cut, files.requested = None, []
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.wait_until("host.state === 'ready'")
    assert archives(files) == ["interpreter"]


def test_a_first_load_that_outlives_its_version_reloads_the_page(files, newer, new_tab):
    tab = new_tab()
    files.folders[PATH] = newer
    tab.page.evaluate("host.start()")
    tab.wait_until("host.state === 'failed'")
    with tab.page.expect_event("load"):
        tab.page.evaluate("setTimeout(() => host.start())")
    assert tab.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_an_update_leaves_an_open_page_its_own_version(context, files, site, newer, new_tab):
    old = installed(new_tab())
    table, token = old.create("pig", ["human", "bot:novice"])
    files.folders[PATH], files.requested = newer, []
    # An update that is cut changes nothing.
    files.cut = "new.txt"
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state))
        await new Promise((resolve) => { installing.onstatechange = resolve; });
    }"""
    home = "fetch('en/index.html').then((it) => it.text())"
    old.page.evaluate(update)
    assert f"v/{version_of(site)}/" in old.page.evaluate(home)
    files.cut = None
    old.page.evaluate(update)
    old.wait_until("host.updated")
    assert archives(files) == []
    files.stop()

    new = installed(Tab(context, files.url + PATH, newer, "licences.txt"))
    assert f"v/{version_of(newer)}/" in new.page.evaluate(home)
    # The hint starts a worker, whose scripts are the old version's.
    assert old.ok("GET", f"{table}/hint", token)["decision"]
    played = old.move(table, token, "roll")[1]
    assert new.ok("GET", table, token)["version"] >= played["version"]
    assert sorted(new.page.evaluate(CACHES)) == sorted(map(version_of, (site, newer)))

    old.page.close()
    new.page.close()
    last = installed(Tab(context, files.url + PATH, newer, "licences.txt"))
    while len(last.page.evaluate(CACHES)) > 1:
        last.page.wait_for_timeout(50)
    assert last.page.evaluate(CACHES) == [version_of(newer)]
