"""The box on a page of another site, with third-party cookies blocked."""

import pytest
from selenium.webdriver import Keys

from tests.blog import blog_with_comments, say
from tests.engines.visitor import Visitor


@pytest.fixture
def blog(tmp_path):
    with blog_with_comments(tmp_path) as blog:
        yield blog


@pytest.fixture
def visitor(engine, tmp_path):
    with engine(tmp_path, blocks_third_parties=True) as driver:
        driver.set_window_size(500, 900)
        yield Visitor(driver)


def enter_box(visitor, url):
    visitor.driver.switch_to.default_content()
    visitor.open(url)
    visitor.driver.switch_to.frame(visitor.find("iframe[style*='opacity: 1']"))


def send(visitor, form, words):
    visitor.find(f"{form} textarea").click()
    visitor.type(words, Keys.TAB, Keys.ENTER)
    visitor.sees(".comment .words", words)


def test_an_author_is_known_in_the_frame(visitor, blog):
    url = blog.publish("story", blog.line("data-thread=story"))
    enter_box(visitor, url)
    send(visitor, ".comment-form", "First")
    first = visitor.find("article").get_attribute("id").removeprefix("comment-")
    send(visitor, ".comment-form", "See https://example.org/")
    answer = say(blog, "story", "An answer", parent=first)

    enter_box(visitor, url)
    visitor.sees(".comment .notice", "Only you can see it")
    visitor.sees(".new-replies", "An answer")
    visitor.press("[href$='/edit/']")
    send(visitor, ".slot", "edited")
    visitor.press("[href$='/withdraw/']")
    visitor.find(".slot button")
    visitor.type(Keys.ENTER)
    visitor.sees(".gone", "Withdrawn")

    blog.publish("far", f"<p style='height: 3000px'></p>{blog.line('data-thread=story')}")
    enter_box(visitor, f"{blog.url}/far.html#comment-{answer}")
    visitor.sees(".linked", "An answer")
    visitor.driver.switch_to.default_content()
    visitor.until(lambda: visitor.driver.execute_script("return scrollY") > 2500)
