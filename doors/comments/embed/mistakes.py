"""What an owner can get wrong in setting the box up."""

from contextlib import suppress

from doors.comments import languages, origins, page_addresses
from doors.comments.refusals import Refusal

SETTING = "LOGFILE_EMBED_ORIGINS"


class Mistake(Refusal):
    """Its words are for the owner, and so in English, as the admin is."""


def check_origin(origin: str) -> None:
    listed = origins.listed()
    if origin in listed:
        return
    if not is_origin(origin):
        raise Mistake(403, f"Comments need a page on an http or https site that {SETTING} lists.")
    host = page_addresses.normal(origin).host
    alike = [each for each in listed if page_addresses.normal(each).host == host]
    hint = f" It lists {alike[0]}, which to a browser is another site." if alike else ""
    raise Mistake(403, f"To show comments here, add {origin} to {SETTING} and restart.{hint}")


def check_page(page: str) -> None:
    if page_addresses.is_listed(page):
        return
    origin = page_addresses.split(page)[0].lower()
    if not is_origin(origin):
        raise Mistake(400, "Comments need the page's whole address, from http:// or https:// on.")
    reason = f"This page's canonical address is on {origin}. Correct it, or add that to {SETTING}."
    raise Mistake(403, reason)


def is_origin(text: str) -> bool:
    with suppress(ValueError):
        return origins.meant_by(text) == [text]
    return False


def in_language(typed: str) -> str:
    if not typed.strip() or languages.match(typed):
        return ""
    return f"data-lang must be one of {', '.join(languages.offered())}, not “{typed[:20]}”."
