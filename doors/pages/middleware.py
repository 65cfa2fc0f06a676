from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponseBase

from doors import catalogue
from doors.comments.database.transactions import DATABASE_ERRORS


class CommentsNeedADoor:
    """A thread is a 404 while its door is hidden, deleted or not yet there."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, args: Any, route: Any) -> None:
        if request.resolver_match and request.resolver_match.namespace == "comments":
            # With the database down the view has the better answer: it gives the text back.
            with suppress(*DATABASE_ERRORS):
                catalogue.require(request, route["slug"])
