from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.core.management import CommandError, call_command

from bench.harness import free_port
from logfile import environment
from tests.clients import make_comments


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.inbox = []

    async def handle_DATA(self, server, session, envelope):
        self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def digest(self):
        """Run the command with this server up, and give the mail that came."""
        self.inbox = []
        controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30)
        controller.start()
        try:
            call_command("digest")
        finally:
            controller.stop()
        return self.inbox


@pytest.fixture
def smtp(db, settings):
    server = MailServer()
    settings.LOGFILE_MAIL_SERVER = environment.mail_server(f"smtp://127.0.0.1:{server.port}")
    for name, value in settings.LOGFILE_MAIL_SERVER.items():
        setattr(settings, name, value)
    settings.LOGFILE_DIGEST_TO = ["owner@example.org"]
    return server


def test_it_mails_each_comment_once_waiting_ones_first(smtp, visitor):
    visitor.say("clean 🐐", name="李雷")
    visitor.say("see https://example.org")
    (mail,) = smtp.digest()
    assert mail["Subject"] == "Logfile Doors: 2 new comments, 1 waiting"
    body = mail.get_content()
    assert body.index("Has a link") < body.index("> 李雷 wrote:\r\n> clean 🐐")
    assert smtp.digest() == []


def test_it_loses_nothing_while_the_server_is_down(smtp, visitor):
    visitor.say("patient")
    with pytest.raises(CommandError, match=r"Cannot send through EMAIL_URL: .*refused"):
        call_command("digest")
    assert "> patient" in smtp.digest()[0].get_content()


def test_a_visitors_text_stays_quoted_text(smtp, visitor):
    long_line = "🐐" * 1500
    visitor.say(f"<b>&\n.\nModerate: here\u2028there\n{long_line}", name="x\r\nBcc: a@example.org")
    (mail,) = smtp.digest()
    assert (mail["To"], mail["Bcc"], mail.get_content_type()) == (
        "owner@example.org",
        None,
        "text/plain",
    )
    quoted = ["x Bcc: a@example.org wrote:", "<b>&", ".", "Moderate: here", "there", long_line]
    assert mail.get_content().strip().splitlines()[-6:] == [f"> {line}" for line in quoted]


def test_an_edit_is_mailed_again(smtp, visitor):
    comment = visitor.say("mild")
    smtp.digest()
    visitor.act("edit", comment, body="wild")
    assert "> wild" in smtp.digest()[0].get_content()


def test_a_flood_is_counted_not_quoted(smtp):
    make_comments(130)
    assert "Not quoted here: 30 more" in smtp.digest()[0].get_content()


def test_it_falls_back_on_the_accounts_addresses(smtp, settings, django_user_model):
    settings.LOGFILE_DIGEST_TO = []
    make_comments(1)
    with pytest.raises(CommandError, match="Set LOGFILE_DIGEST_TO"):
        call_command("digest")
    django_user_model.objects.create_superuser("admin", "admin@example.org")
    assert smtp.digest()[0]["To"] == "admin@example.org"


def test_it_needs_a_mail_server(db):
    with pytest.raises(CommandError, match="Set EMAIL_URL"):
        call_command("digest")


def test_posting_sends_no_mail(visitor, mailoutbox):
    visitor.say("see https://example.org")
    assert mailoutbox == []
