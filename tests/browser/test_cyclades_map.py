"""On every built-in map, however crowded, no piece or name covers another."""

from itertools import cycle

import pytest

import tablee
from tablee.engine.presenter import Reader
from tablee.games.cyclades.table.units import HEROES

MAPS = [{"players": 3}, {"players": 4}, {"players": 5}]
MAPS += [{"players": 4, "titans": True}, {"players": 6, "titans": True}]
ARMIES = [(8, []), (3, ["undead", "undead", "titan", "titan", *HEROES]), (0, ["titan", "hector"])]
GRAZE = 2
"""In the map's units: a box is a little larger than the ink in it."""
# Each piece or name, with the boxes of its parts. A name's is from its capitals to its descenders.
CLASHES = """(map, graze) => {
  const toUnits = map.getScreenCTM().inverse();
  const box = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const [from, to] = [[left, top], [right, bottom]].map(([x, y]) =>
      new DOMPoint(x, y).matrixTransform(toUnits));
    if (!part.matches(".cy-name")) return [from.x, to.x, from.y, to.y];
    const [line, size] = ["y", "font-size"].map((name) => Number(part.getAttribute(name)));
    return [from.x, to.x, line - 0.74 * size, line + 0.22 * size];
  };
  const things = [...map.querySelectorAll(".cy-piece, .cy-trade, .cy-name")].map((each) => ({
    name: `${each.closest("[data-target]").dataset.target} ${each.dataset.tip ?? each.textContent}`,
    parts: (each.matches("g") ? [...each.querySelectorAll("use, circle, text")] : [each]).map(box),
  }));
  const overlap = (a, b) =>
    [0, 2].every((at) => Math.min(a[at + 1], b[at + 1]) - Math.max(a[at], b[at]) > graze);
  const clashes = things.flatMap((one, index) => things.slice(0, index)
    .filter((other) => one.parts.some((a) => other.parts.some((b) => overlap(a, b))))
    .map((other) => [one.name.slice(0, 30), other.name.slice(0, 30)]));
  return [things.length, clashes];
}"""


def crowded(game, shift):
    """More than the rules allow: every place is full at once."""
    view = game.start().view(None)
    armies = cycle(ARMIES[shift:] + ARMIES[:shift])
    view["figures"] = {"cerberus": ["a", 0]}
    for index, (letter, island) in enumerate(view["islands"].items()):
        troops, special = next(armies)
        sites, has_city = len(game.archipelago.islands[letter].spaces), (index + shift) % 2 == 0
        built = max(sites - 2, 0) if has_city else sites - shift % 2
        island |= {"owner": 0, "troops": troops, "special": special, "figure": "cerberus"}
        island |= {"metropolis": has_city, "buildings": ["temple"] * built, "horns": 2 + shift}
        island["free_sites"] = 0 if has_city else sites - built
    view["kraken"], *seas = game.archipelago.seas[shift:]
    view["fleets"] = {sea: [1, 8 - 4 * shift, ["undead"] * 2 * shift] for sea in seas}
    return view


@pytest.mark.parametrize("options", MAPS, ids=str)
def test_pieces_and_names_do_not_overlap(browser, options):
    game, page = tablee.load("cyclades", hades=True, heroes=True, **options), browser.new_page()
    # These styles enlarge the counts, as on a phone.
    styles = (game.folder() / "static" / "map.css").read_text("utf-8").partition("/* The stage")[0]
    for shift, lang in enumerate(("en", "fr", "en")):
        picture = game.presenter(Reader.of(game, lang=lang)).picture(crowded(game, shift))
        page.set_content(f'<style>{styles}</style><div class="zooms">{picture}</div>')
        things, clashes = page.locator("svg svg").evaluate(CLASHES, GRAZE)
        assert things > 4 * len(game.archipelago.islands)
        assert clashes == []
    page.close()
