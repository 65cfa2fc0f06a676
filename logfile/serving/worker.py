"""Gunicorn's threaded worker, with threads kept for the public pages, and none for downloads."""

import os
import re
import selectors
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.urls import reverse
from gunicorn.workers.gthread import ThreadWorker

from doors.uploads.sending import SMALL_BYTES
from logfile.database.outages import SAFE_METHODS
from logfile.serving.transfers import Transfer

IDLE_SECONDS = 5
QUIT_SECONDS = 3
PEEK_BYTES = 256
DISCARD_BYTES = 64 * 1024
STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}
GAME_FILE = re.compile(r"[^?\s]*/(play|download)/")


def hold_stop_signals(arbiter: Any, worker: Any) -> None:
    """Before a fork. A worker would lose one that came before it had its own handlers."""
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)


def take_stop_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_signals(self) -> None:
        super().init_signals()
        take_stop_signals()

    def get_thread_pool(self) -> ThreadPoolExecutor:
        self.admin_path = reverse("admin:index")
        # Whatever writes can have to wait for a lock, so those requests wait among themselves.
        self.for_pages = ThreadPoolExecutor(self.cfg.threads, "page")
        self.for_the_rest = ThreadPoolExecutor(self.cfg.threads, "post")
        # The first request for a game's file waits while it is copied from the database.
        self.for_games = ThreadPoolExecutor(self.cfg.threads, "game")
        return self.for_pages

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self.transfers: dict[socket.socket, Transfer] = {}
        self.wsgi: WSGIApplication = partial(self.leave_files_to_the_loop, self.wsgi)

    def leave_files_to_the_loop(
        self, application: WSGIApplication, environ: WSGIEnvironment, start: StartResponse
    ) -> Iterable[bytes]:
        """For a large file the thread sends only the headers, and `finish_request` the rest."""
        length = 0

        def note_length(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            nonlocal length
            length = int(dict(headers).get("Content-Length", 0))
            return start(status, headers, *rest)

        body: Any = application(environ, note_length)
        is_file = isinstance(body, environ["wsgi.file_wrapper"])
        if not is_file or length <= SMALL_BYTES or environ["REQUEST_METHOD"] == "HEAD":
            return body  # type: ignore[no-any-return]
        with closing(body):
            # WhiteNoise wraps a file of which only a range is wanted.
            file = getattr(body.filelike, "fileobj", body.filelike)
            transfer = Transfer(os.dup(file.fileno()), file.tell(), length)
        self.transfers[environ["gunicorn.socket"]] = transfer
        return []

    def enqueue_req(self, conn: Any) -> None:
        try:
            start = conn.sock.recv(PEEK_BYTES, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            if isinstance(error, BlockingIOError) and not conn.initialized:
                # Browsers open connections ahead of need, and gunicorn would give each a thread.
                self.wait_without_a_thread(conn, self.on_pending_socket_readable)
                return
            start = b""
        method, _, path = start.decode("latin-1").partition(" ")
        is_page = method in SAFE_METHODS and not path.startswith(self.admin_path)
        reading = self.for_games if GAME_FILE.match(path) else self.for_pages
        self.tpool = reading if is_page else self.for_the_rest
        conn.data_ready = True
        super().enqueue_req(conn)

    def finish_request(self, conn: Any, fs: Future[Any]) -> None:
        if conn.sock in self.transfers:
            # Its open file counts as a connection, or the worker could run out of descriptors.
            self.nr_conns += 1
            conn.sock.setblocking(False)
            self.poller.register(conn.sock, selectors.EVENT_WRITE, partial(self.send, conn, fs))
            self.send(conn, fs, conn.sock)
            return
        # Gunicorn would wait here for the client to hang up, and serve nobody meanwhile.
        if not (fs.cancelled() or fs.exception() or fs.result()):
            with suppress(OSError):
                conn.sock.shutdown(socket.SHUT_WR)
                self.wait_without_a_thread(conn, self.discard_until_hung_up)
                return
        super().finish_request(conn, fs)

    def send(self, conn: Any, fs: Future[Any], client: socket.socket) -> None:
        transfer = self.transfers[client]
        if transfer.send_some(client):
            return
        self.poller.unregister(client)
        os.close(self.transfers.pop(client).descriptor)
        self.nr_conns -= 1
        if transfer.bytes_left:
            self.nr_conns -= 1
            conn.close()
        else:
            self.finish_request(conn, fs)

    def murder_pending(self) -> None:
        """Gunicorn calls this on each turn of its loop. A stop waits for no download."""
        super().murder_pending()
        for client, transfer in list(self.transfers.items()):
            if transfer.has_stalled() or not self.alive:
                # The next attempt to send fails at once, and clears up.
                with suppress(OSError):
                    client.shutdown(socket.SHUT_RDWR)

    def handle_quit(self, *received: Any) -> None:
        """Ctrl-C. Python would wait for every thread, even one that has a slow upload to read."""
        last_resort = threading.Timer(QUIT_SECONDS, os._exit, [0])
        last_resort.daemon = True
        last_resort.start()
        super().handle_quit(*received)

    def discard_until_hung_up(self, conn: Any, client: socket.socket) -> None:
        # To close with bytes unread would reset the connection, and could cut the answer short.
        with suppress(OSError):
            if client.recv(DISCARD_BYTES, socket.MSG_DONTWAIT):
                return
        self.poller.unregister(client)
        self.pending_conns.remove(conn)
        self.nr_conns -= 1
        conn.close()

    def wait_without_a_thread(self, conn: Any, on_data: Callable[..., None]) -> None:
        """Gunicorn closes the connection once its time is up."""
        conn.timeout = time.monotonic() + IDLE_SECONDS
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, partial(on_data, conn))
