"""Gunicorn, run inside this process on a socket that is already bound."""

import gc
import logging
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import OperationalError, connections
from gunicorn.app.base import BaseApplication

from logfile.serving.worker import Worker, hold_stop_signals, take_stop_signals

THREADS = 4
MEMORY = Path("/dev/shm")


def listen(bind: str) -> socket.socket:
    """Bind first: gunicorn would try a busy port five times, and only after we had migrated."""
    try:
        address = urlsplit(f"//{bind}")
        host, port = address.hostname or "127.0.0.1", address.port
    except ValueError:
        port = None
    if port is None:
        raise CommandError(f"--bind takes HOST:PORT, such as 127.0.0.1:8000, not {bind!r}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {bind}: {reason}.") from None


def own_hosts(listener: socket.socket) -> list[str]:
    """The addresses at which the socket can be reached, loopback last."""
    host = listener.getsockname()[0]
    if host == "0.0.0.0":
        addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        hosts = [address for address in addresses if isinstance(address, str)]
        return sorted(hosts, key=lambda address: address.startswith("127."))
    return ["[::1]" if host == "::" else f"[{host}]" if ":" in host else host]


def without_address(record: logging.LogRecord) -> bool:
    if str(record.msg).startswith("Invalid request from ip="):
        record.msg, record.args = "Refused a malformed request.", ()
    return True


def is_not_about_head(record: logging.LogRecord) -> bool:
    """Django leaves it to the server to drop a HEAD's body. Gunicorn does, but warns each time."""
    return "no-body response (method=HEAD " not in record.getMessage()


def outage_in_one_line(record: logging.LogRecord) -> bool:
    """It is no bug of ours, and a traceback for every request would bury its cause."""
    if record.exc_info and isinstance(error := record.exc_info[1], OperationalError):
        cause = " ".join(str(error).split())
        record.msg, record.args, record.exc_info = f"{record.getMessage()}: {cause}", (), None
    return True


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, workers: int, on_fork: Callable[[], None]) -> None:
        proxies = ["127.0.0.1", "::1", *map(str, settings.LOGFILE_TRUSTED_PROXIES)]
        self.options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "threads": THREADS,
            "preload_app": True,
            "control_socket_disable": True,
            # Only for X-Forwarded-Proto. The visitor's address is read in doors.comments.visitors.
            "forwarded_allow_ips": ",".join(proxies),
            # Else a peer on that list could choose SCRIPT_NAME and PATH_INFO by a header.
            "forwarder_headers": "",
            "pre_fork": hold_stop_signals,
            "post_worker_init": lambda worker: on_fork(),
            # Each worker needs an empty file, even when the disk is full.
            "worker_tmp_dir": str(MEMORY) if os.access(MEMORY, os.W_OK) else None,
            "loglevel": "warning",
        }
        logging.getLogger("gunicorn.error").addFilter(without_address)
        logging.getLogger("gunicorn.http.wsgi").addFilter(is_not_about_head)
        logging.getLogger("django.request").addFilter(outage_in_one_line)
        os.register_at_fork(after_in_parent=take_stop_signals)
        os.chdir(settings.DATA_DIR)
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # A connection must not cross the fork into the workers.
        connections.close_all()
        application = get_wsgi_application()
        # What is loaded by now stays for good, so the collector need not walk it, nor so often.
        gc.freeze()
        gc.set_threshold(10_000)
        return application
