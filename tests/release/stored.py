"""What a site must show once it has taken in what a release stored.

Each release's site is the one before it, upgraded and then used some more.
"""

import gzip
import json
from base64 import b64decode

from tests.clients import COMMENTS, QUEUE, refusal, soup, texts
from tests.release import FIRST, SECOND, recording

KEY = {"LOGFILE_SECRET_KEY": recording(FIRST / "author.json")["secret_key"]}
CONVERSATION = ["One more round.\n🐐 <b>&", "مرحبا Django!", "Thank you."]
PERMALINK = f"{COMMENTS}1798213190061224/"
TALLY = ["Removed by mistake", "I counted to nine.", "Only nine?", "Nine is plenty.", "Try ten."]
BAN_DECISION = "/admin/comments/decision/1798213190663930/undo/"


def records(export):
    return [json.loads(line) for line in export.splitlines()[1:-1]]


def assert_nothing_is_lost(site, export):
    """A later release may add fields and records, but must keep these. Files are now versions."""
    exported = records(site.run("export"))
    chunks = {each["content"]: each["data"] for each in exported if each["type"] == "chunk"}
    for door in (record for record in exported if record["type"] == "door"):
        door["files"] = [
            (each["name"], each["uploaded"], b64decode(chunks[each["digest"]]))
            for each in door["versions"]
        ]
    for frozen in records(export.read_text()):
        if "files" in frozen:
            frozen["files"] = [
                (each["name"], each["uploaded"], gzip.decompress(b64decode(each["gzipped"])))
                for each in frozen["files"]
            ]
        assert any(frozen.items() <= record.items() for record in exported), frozen


def assert_it_is_the_same_site(site, release):
    reader, banned = site.browser("192.0.2.100"), site.browser("192.0.2.66")
    assert reader.sees() == ["First", *CONVERSATION]
    assert texts(reader.get(PERMALINK), ".words") == CONVERSATION
    assert texts(reader.get(PERMALINK), "h1") == ["Comments on Goat Roundup"]
    assert refusal(reader.send("/chicks/comments/", body="Peep"))[0] == 403
    assert refusal(banned.send(body="Me again"))[0] == 403

    owner = site.browser().sign_in()
    assert texts(owner.get(f"{QUEUE}?reports=undecided"), ".words") == ["First"]
    owner.submit(QUEUE, to=BAN_DECISION)
    banned.say("Sorry")
    assert reader.sees() == ["Sorry", "Something rude", "First", *CONVERSATION]
    if release != FIRST:
        assert_it_has_the_owners_doors(reader, owner)


def assert_it_has_the_owners_doors(reader, owner):
    door = reader.get("/tally/")
    assert (texts(door, ".words"), "A game of counting." in soup(door).text) == (TALLY, True)
    assert reader.get("/tally/download/").content == (SECOND / "tally.html").read_bytes()
    assert reader.get("/secret/").status_code == 404
    assert "Made on rainy Sundays." in soup(reader.get("/about/")).text
    likely_spam = texts(owner.get(f"{QUEUE}?pile=spam"), ".words")
    assert likely_spam == ["Cheap watches for every goat in town"]


def assert_the_moderator_still_moderates(site):
    moderator = site.browser().sign_in(username="mod")
    moderator.submit(QUEUE, decide="approve 1798213190235662")
    assert "Mine is at https://example.org/goats" in site.browser().sees()
