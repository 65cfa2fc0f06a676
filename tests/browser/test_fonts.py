from tests.browser.fonts import families_drawn


def test_each_door_is_drawn_in_the_font_that_the_test_chose(new_page, site, font):
    page = new_page()
    for slug in ["roundup", "sheep", "chicks"]:
        page.goto(f"{site}/{slug}/")
        assert families_drawn(page, "h1") == {font.serif}
        assert families_drawn(page, ".byline") == {font.sans}
        assert families_drawn(page, ".door-heading .button") == {font.sans}
