"""Sends games' files ahead of the site's other middleware, whose headers are not for them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from doors import catalogue
from doors.uploads import links, serving
from logfile.database.outages import View, limit_waits

# Each is 32 KB at most.
ANSWERS_KEPT = 256
# All of a request that shapes the answer, but for its scheme.
SHAPED_BY = (
    *("REQUEST_METHOD", "HTTP_HOST", "PATH_INFO", "HTTP_ACCEPT_ENCODING", "HTTP_IF_NONE_MATCH"),
    *("HTTP_RANGE", "HTTP_IF_RANGE", "HTTP_SEC_FETCH_DEST", "HTTP_SERVICE_WORKER"),
)


class GameFiles:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response
        self.answer_in_time = limit_waits(self.answer)
        self.answers: dict[tuple[object, ...], tuple[bytes, dict[str, str]]] = {}

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        is_ours = links.IN_A_GAME.fullmatch(request.path) or links.is_for_games_host(request)
        # SecurityMiddleware is next, and leads plain HTTP to HTTPS.
        if not is_ours or (settings.SECURE_SSL_REDIRECT and not request.is_secure()):
            return self.get_response(request)
        return self.answer_in_time(request)

    def answer(self, request: HttpRequest) -> HttpResponseBase:
        """A small file of a published version is kept finished, until any door changes."""
        key = (catalogue.recent().revision, request.scheme, *map(request.META.get, SHAPED_BY))
        if kept := self.answers.get(key):
            return HttpResponse(kept[0], headers=kept[1])
        response = serving.game_file(request)
        if isinstance(response, HttpResponse) and response.status_code == 200:
            address = links.address_of(request)
            if address.has_key and not address.is_preview:
                if len(self.answers) >= ANSWERS_KEPT:
                    self.answers = {}
                self.answers[key] = (response.content, dict(response.items()))
        return response
