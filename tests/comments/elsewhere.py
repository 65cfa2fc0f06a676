"""Small files as WordPress, Disqus and Isso write them."""

import sqlite3
from contextlib import closing

TIME = "2015-06-01 12:00:00"


def wxr(*items, version="1.2"):
    return f"""<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/{version}/">
<channel><link>https://example.org</link><atom:link rel="hub" href="https://example.org/hub"/>
{"".join(items)}</channel></rss>
"""


def item(*comments, link="https://example.org/2015/roundup/", title="", **fields):
    tags = "".join(f"<wp:{name}>{value}</wp:{name}>" for name, value in fields.items())
    return f"<item><title>{title}</title><link>{link}</link>{tags}\n{''.join(comments)}</item>\n"


def wp(id, content="Hello", **fields):
    usual = {"author": "Ada", "author_email": "ada@example.org", "author_IP": "192.0.2.7"}
    usual |= {"date_gmt": TIME, "approved": 1, "type": "", "parent": 0}
    fields = {"id": id, "content": content} | usual | fields
    tags = (f"<wp:comment_{k}><![CDATA[{v}]]></wp:comment_{k}>" for k, v in fields.items())
    return f"<wp:comment>{''.join(tags)}</wp:comment>\n"


def disqus(*elements):
    return f"""<?xml version="1.0" encoding="utf-8"?>
<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">
{"".join(elements)}</disqus>
"""


def thread(id=1, link="https://example.org/roundup.html"):
    return f'<thread dsq:id="{id}"><id/><link>{link}</link></thread>\n'


def post(id, message="Hello", thread=1, parent=None, **fields):
    fields = {"createdAt": "2015-06-01T12:00:00Z", "isDeleted": "false", "isSpam": "false"} | fields
    tags = "".join(f"<{name}>{value}</{name}>" for name, value in fields.items())
    tags += f'<thread dsq:id="{thread}"/>' + (f'<parent dsq:id="{parent}"/>' if parent else "")
    author = "<author><email>ada@example.org</email><name>Ada</name></author>"
    return f'<post dsq:id="{id}"><message><![CDATA[{message}]]></message>{author}{tags}</post>\n'


def isso(*comments):
    """Each comment is its id, parent, time, mode, author and text."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            """CREATE TABLE threads (id INTEGER PRIMARY KEY, uri, title);
            CREATE TABLE comments (tid, id INTEGER PRIMARY KEY, parent, created FLOAT, modified,
                mode, remote_addr, text, author, email);
            INSERT INTO threads VALUES (1, '/games/roundup/', 'Roundup');"""
        )
        database.executemany(
            """INSERT INTO comments (tid, remote_addr, id, parent, created, mode, author, text)
            VALUES (1, '192.0.2.0', ?, ?, ?, ?, ?, ?)""",
            comments,
        )
        database.commit()
        return database.serialize()
