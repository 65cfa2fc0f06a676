"""Answers a request for a game's file: whose it is, of which version, and who may have it."""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils.encoding import iri_to_uri

from doors import catalogue
from doors.models import Door
from doors.uploads import covers, file_types, folders, links, sandbox
from doors.uploads.file_types import FileType
from doors.uploads.folders import Folder
from doors.uploads.sending import StoredFile, send

# To a sandboxed game, even its own files are another origin's.
FOR_ANY_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
}
PREFLIGHT = {"Access-Control-Allow-Headers": "*, Authorization", "Access-Control-Max-Age": "7200"}
# A browser asks again for a page each time, so a hidden door is shut at once.
ASK_AGAIN = {"Cache-Control": "no-cache"}
KEEP = {"Cache-Control": "max-age=3600"}
SHOWN_AS_A_PAGE = {"document", "iframe", "frame", "embed", "object"}


def game_file(request: HttpRequest) -> HttpResponseBase:
    if request.method == "OPTIONS":
        return HttpResponse(status=204, headers=FOR_ANY_ORIGIN | PREFLIGHT)
    if request.method not in ("GET", "HEAD"):
        return refusal(405, "A game's files can only be read.", {"Allow": "GET, HEAD, OPTIONS"})
    headers = {}
    with suppress(Http404):
        address = links.address_of(request)
        door = door_at(request, address)
        headers = sandbox.headers(request, door)
        # A service worker could answer for the game's files, without their sandbox.
        if "HTTP_SERVICE_WORKER" not in request.META:
            return answer(request, door, address, FOR_ANY_ORIGIN | headers)
    return refusal(404, "There is no such file.", headers)


def door_at(request: HttpRequest, address: links.Address) -> Door:
    door = catalogue.require(request, address.slug, even_hidden=address.is_preview)
    if not isinstance(door, Door):
        raise Http404
    return door


def answer(
    request: HttpRequest, door: Door, address: links.Address, headers: dict[str, str]
) -> HttpResponseBase:
    if settings.LOGFILE_GAMES_HOST and not links.is_for_games_host(request):
        return lead_to(request, links.game_origin(request, door) + quote(request.path))
    destination = request.META.get("HTTP_SEC_FETCH_DEST", "iframe")
    door_page = links.site_origin(request) + door.get_absolute_url()
    try:
        folder = folder_of(request, door, address.digest_start, address.is_preview)
    except Http404:
        if destination == "document":
            return lead_to(request, door_page)
        raise
    path = address.path if address.has_key else folder.root + address.path
    if path == folder.root and destination == "document" and not address.is_preview:
        # The frame's own address, which a game has shared as `location.href`.
        return lead_to(request, door_page)
    if not address.path and (folder.root or not address.has_key):
        start = links.play_url(request, door, folder.version, address.is_preview)
        return lead_to(request, start + quote(folder.root))
    if not (found := folder.find(path)):
        if folder.find(f"{path}/"):
            return lead_to(request, f"./{quote(path.rpartition('/')[2])}/")
        raise Http404

    file_type = file_types.of(found)
    is_page = file_type.media_type == "text/html"
    # A packed game may fetch its own page for the data in it, and needs that as it came.
    root = folder.way_to_root(found) if is_page and destination in SHOWN_AS_A_PAGE else ""
    headers |= KEEP if address.has_key and not is_page else ASK_AGAIN
    headers |= {"Vary": "Accept-Encoding, Sec-Fetch-Dest"} if is_page else {}
    file = StoredFile(door.slug, found, *folder.files[found], file_type, root)
    return send(request, file, headers)


def folder_of(
    request: HttpRequest, door: Door, digest_start: str = "", is_preview: bool = False
) -> Folder:
    digest_start = digest_start or door.digest[: links.KEY_LENGTH]
    folder = folders.find(door.slug, digest_start, catalogue.used_by(request).revision)
    if not (is_preview or folder.version.published or folder.version.digest == door.digest):
        raise Http404
    return folder


def first_page(request: HttpRequest, door: Door) -> HttpResponseBase:
    page = quote(folder_of(request, door).version.first_page)
    return lead_to(request, links.play_url(request, door, preview=door.hidden) + page)


def download(request: HttpRequest, door: Door) -> HttpResponseBase:
    if not door.offers_download:
        raise Http404
    folder = folder_of(request, door)
    version = folder.version
    is_lone_page = folder.files[version.first_page][0] == version.digest
    name = f"{door.slug}.{'html' if is_lone_page else 'zip'}"
    file = StoredFile(door.slug, version.name, version.digest, version.size, file_types.of(name))
    response = send(request, file, ASK_AGAIN)
    if response.status_code < 400:
        response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def cover(request: HttpRequest, slug: str, key: str, as_card: bool = False) -> HttpResponseBase:
    """Any key gives the cover of today, since a link preview may be older than that."""
    door = door_at(request, links.read_key(slug, key))
    if not door.cover:
        raise Http404
    file = StoredFile(slug, "the cover", door.cover, 0, FileType(covers.TYPE))
    if as_card:
        file = replace(file, type=FileType(covers.CARD_TYPE), first_steps={"card": covers.to_card})
    return send(request, file, KEEP)


def lead_to(request: HttpRequest, url: str) -> HttpResponseRedirect:
    query = iri_to_uri(request.META.get("QUERY_STRING", ""))
    headers = FOR_ANY_ORIGIN | {"Cache-Control": "no-store"}
    return HttpResponseRedirect(f"{url}?{query}" if query else url, headers=headers)


def refusal(status: int, reason: str, headers: dict[str, str]) -> HttpResponse:
    # On its own origin, a game could frame an answer with no policy and load anything through it.
    own = {"Content-Length": str(len(reason)), "Content-Security-Policy": "sandbox"}
    headers = FOR_ANY_ORIGIN | ASK_AGAIN | own | headers
    return HttpResponse(reason, "text/plain", status, headers=headers)
