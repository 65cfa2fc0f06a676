"""What another system's HTML and addresses become."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doors.comments.archive.foreign.markup import plain_text
from doors.comments.archive.slugs import SLUG, slug_of_address

URL = "https://example.org/a?b=1"
WRAPPED = "https://disq.us/url?url=https%3A%2F%2Fexample.org%2Fa%3Fb%3D1%3A-Z5_x&amp;cuid=1"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("one\ntwo\n\n<b>three</b>", "one\ntwo\n\nthree"),
        ("<p>one </p>\n<P>two<br>three<br />\nfour</P>", "one\n\ntwo\nthree\nfour"),
        ("one<br><br>two", "one\n\ntwo"),
        ("one\n<br>two", "one\n\ntwo"),
        ("Tom &amp; Jo&#8217;s &lt;b&gt; &amp;lt;", "Tom & Jo’s <b> &lt;"),
        ("<i>if</i> a<b and c>d <3 vector<int> <b", "if a<b and c>d <3 vector<int> <b"),
        ("<b>see</b> ?a=1&copy=2", "see ?a=1&copy=2"),
        (f'see <a href="{URL}">my <b>goats</b></a>.', f"see my goats ({URL})."),
        (f'<a href="{URL}">{URL}</a>', URL),
        (f'one<br><a href="{URL}">example.org/...</a>', f"one\n{URL}"),
        (f'<a href="{WRAPPED}" title="x">https://example.o...</a>', URL),
        (f'<a href="{URL}">open', f"open ({URL})"),
        (f'<a href="{URL}"></a>', URL),
        ('<a href="javascript:go()">go</a> <a href="#c3">@Ada</a>', "go @Ada"),
        (f'<img src="{URL}" alt="A goat">', f"A goat ({URL})"),
        (f'<img src="{URL}" alt=":)" class="wp-smiley">', ":)"),
        ("said<blockquote><p>one</p><p>two</p></blockquote>No", "said\n\n> one\n>\n> two\n\nNo"),
        ("<ul>\n<li>a</li>\n<li>b</li></ul><ol><li>c<li>d</ol>", "- a\n- b\n\n1. c\n2. d"),
        ("<pre><code>if x:\n    y<br>  z</code></pre>end", "if x:\n    y\n  z\n\nend"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("so:<br><code>  if x:<br>    y</code><br> z", "so:\n  if x:\n    y\nz"),
        (f'<a href="{URL}">one<br></a>two', f"one ({URL})\ntwo"),
        ("<!--[if mso]><xml></xml><![endif]--><p class=MsoNormal>Word<o:p></o:p></p>", "Word"),
        ("It was <spoiler>the <b>cat</b></spoiler>!", "It was [Spoiler: the cat]!"),
        ("<p><spoiler>one</p><p>two</p></spoiler>", "[Spoiler: one\n\ntwo]"),
        ("a<script>if (b<c) d()</script><!-- more -->e", "ae"),
    ],
)
def test_html_becomes_plain_text(markup, text):
    assert plain_text(markup) == text


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_escaped_text_comes_back_as_it_was_typed(typed):
    assert plain_text(f"<p>{html.escape(typed)}</p>") == typed


PIECES = ["<", ">", "</", "a", "li", "ol", "br", "blockquote", " href=", '"', "&#", ";", "![", "\n"]


@given(st.lists(st.sampled_from(PIECES)))
def test_no_markup_loses_the_words_before_it(pieces):
    assert plain_text(f"words {''.join(pieces)}").startswith("words")


@pytest.mark.parametrize(
    ("address", "slug"),
    [
        ("https://example.org/2015/06/goats/", "goats"),
        ("https://example.org/Goats.HTML?utm_source=feed#top", "goats"),
        ("/goats/index.html", "goats"),
        ("/229_8880.aspx", "229_8880"),
        ("/release-1.2", "release-1-2"),
        ("/caf%C3%A9%20noir", "cafe-noir"),
        ("https://example.org", "home"),
        ("https://example.org/index.php?utm=1&p=4", "p-4"),
        ("http://[broken/goats", "goats"),
    ],
)
def test_a_slug_is_the_last_part_of_an_address(address, slug):
    assert slug_of_address(address) == slug


def test_names_that_no_slug_can_hold_stay_apart():
    names = ["山羊", "绵羊", "2015-козы", "2015-овцы", "a" * 50 + "b", "a" * 50 + "c"]
    names += ["%C9%BD%FF", "%C9%BD%FE"]
    assert len({slug_of_address(f"/{name}/") for name in names}) == len(names)


@given(st.text())
def test_any_address_gives_a_valid_slug(address):
    assert SLUG.clean(slug_of_address(address), None)
