"""The printable pages, measured as a printer would lay them out."""

import re

import pytest

PIXELS_A_MILLIMETRE = 96 / 25.4
FIVE_CENTS = 21.25


def millimetres(locator):
    return [each.bounding_box()["width"] / PIXELS_A_MILLIMETRE for each in locator.all()]


@pytest.mark.parametrize("game", ["tower-defense", "sacramentum"])
def test_each_sheet_takes_one_page_at_true_size(new_screen, server, game):
    page = new_screen(lang="fr").page
    page.goto(f"{server.url}/rules/{game}")
    page.get_by_role("link", name="Jouer sur papier").click()
    page.wait_for_url(f"**/print/{game}")
    page.emulate_media(media="print")
    assert millimetres(page.locator(".ruler")) == pytest.approx([50, 50], abs=0.1)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2


def test_every_square_takes_a_five_cent_coin(new_screen, server):
    page = new_screen().page
    page.goto(f"{server.url}/print/tower-defense")
    page.emulate_media(media="print")
    widths = millimetres(page.locator(".square"))
    assert widths
    assert all(FIVE_CENTS < width < FIVE_CENTS + 3 for width in widths)


@pytest.mark.parametrize("game", ["pig", "chess"])
def test_a_game_with_nothing_to_print_has_no_page(new_screen, server, game):
    assert new_screen().page.request.get(f"{server.url}/print/{game}").status == 404
