"""`{% remembered %}`: HTML that a process renders once. Templates are most of a page's time.

Django's `{% cache %}` would use the project's cache, which can be slower than rendering, and
outlives a change of templates.
"""

from collections.abc import Hashable

from django import template
from django.conf import settings
from django.template.base import FilterExpression, Parser, Token
from django.urls import get_script_prefix, get_urlconf
from django.utils.translation import get_language

from doors.comments import languages

VARIANTS_KEPT = 100


def surroundings() -> Hashable:
    """What shapes words and links from outside a template's context."""
    return get_language(), languages.in_links.get(), get_script_prefix(), get_urlconf()


class Remembered(template.Node):
    def __init__(self, nodelist: template.NodeList, inputs: list[FilterExpression]) -> None:
        self.nodelist, self.inputs = nodelist, inputs
        self.variants: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        key = surroundings(), *(str(each.resolve(context)) for each in self.inputs)
        html = self.variants.get(key)
        if html is None or settings.DEBUG:
            if len(self.variants) >= VARIANTS_KEPT:
                self.variants = {}
            html = self.variants[key] = self.nodelist.render(context)
        return html


def remembered(parser: Parser, token: Token) -> Remembered:
    """Its arguments must be all of the context that can change what it encloses."""
    nodelist = parser.parse(("endremembered",))
    parser.delete_first_token()
    return Remembered(nodelist, list(map(parser.compile_filter, token.split_contents()[1:])))
