import socket
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.urls import reverse

from doors import catalogue
from logfile import environment
from logfile.data_dir import text_if_any, unless_disk_is_full
from logfile.database import locks
from logfile.serving import server, static_files
from logfile.serving.startup import DatabaseSetup


def note_origin(listener: socket.socket) -> None:
    host = settings.LOGFILE_MAIN_HOST if settings.LOGFILE_HOSTS else server.own_hosts(listener)[0]
    served_at = f"http://{host}:{listener.getsockname()[1]}"
    settings.LOGFILE_ORIGIN = settings.KNOWN_ORIGIN or served_at
    if text_if_any(settings.SERVED_AT) != served_at:
        with unless_disk_is_full():
            settings.SERVED_AT.write_text(served_at, encoding="utf-8")


class Command(BaseCommand):
    help = "Migrate, collect static files, make the first account, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--bind", default="127.0.0.1:8000", metavar="HOST:PORT", help="default: %(default)s"
        )
        parser.add_argument(
            "--workers",
            type=environment.positive,
            default=2,
            metavar="N",
            help=f"processes, of {3 * server.THREADS} threads each; default: %(default)s",
        )

    def handle(self, *args: Any, bind: str, workers: int, **options: Any) -> None:
        listener = server.listen(bind)
        locks.mark_site_running()
        # Before the migrations, so that a start which a door stops leaves the data as it was.
        static_files.publish()
        setup = DatabaseSetup()
        setup.attempt(stop_if_lost=True)
        settings.ALLOWED_HOSTS += server.own_hosts(listener)
        note_origin(listener)
        with unless_disk_is_full():
            self.announce(listener, setup)
        server.Server(listener, workers, on_fork=setup.finish_in_worker).run()

    def announce(self, listener: socket.socket, setup: DatabaseSetup) -> None:
        port = listener.getsockname()[1]
        origins = [f"http://{host}:{port}" for host in server.own_hosts(listener)]
        lines = [f"Backed up to {setup.backup} before migrating."] if setup.backup else []
        if settings.LOGFILE_HTTPS:
            lines.append(f"Proxy to  {origins[-1]}")
            origins = [f"https://{settings.LOGFILE_MAIN_HOST}"]
        doors = catalogue.last_read.shown()
        main_door = doors[0].get_absolute_url() if doors else reverse("front")
        lines += [f"Play      {origin}{main_door}" for origin in origins]
        lines += [
            f"Moderate  {origins[-1]}{reverse('admin:index')}",
            f"Sign in   {setup.how_to_sign_in}",
            f"Data      {settings.DATA_DIR}",
        ]
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
        if settings.LOGFILE_HTTPS and not settings.LOGFILE_TRUSTED_PROXIES:
            self.stderr.write(
                "LOGFILE_TRUSTED_PROXIES is empty, so all visitors share the proxy's rate limit."
            )
