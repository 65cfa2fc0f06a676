"""Gunicorn's threaded worker, with threads that are kept for the public pages."""

import selectors
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from django.urls import reverse
from gunicorn.workers.gthread import ThreadWorker

from logfile.database.outages import SAFE_METHODS

IDLE_SECONDS = 5
PEEK_BYTES = 256
DISCARD_BYTES = 64 * 1024


class Worker(ThreadWorker):  # type: ignore[misc]
    def get_thread_pool(self) -> ThreadPoolExecutor:
        self.admin_path = reverse("admin:index")
        # Whatever writes can have to wait for a lock, so those requests wait among themselves.
        self.for_pages = ThreadPoolExecutor(self.cfg.threads, "page")
        self.for_the_rest = ThreadPoolExecutor(self.cfg.threads, "post")
        return self.for_pages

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
        self.tpool = self.for_pages if is_page else self.for_the_rest
        conn.data_ready = True
        super().enqueue_req(conn)

    def finish_request(self, conn: Any, fs: Future[Any]) -> None:
        """Gunicorn would wait here for the client to hang up, and serve nobody meanwhile."""
        if not (fs.cancelled() or fs.exception() or fs.result()):
            with suppress(OSError):
                conn.sock.shutdown(socket.SHUT_WR)
                self.wait_without_a_thread(conn, self.discard_until_hung_up)
                return
        super().finish_request(conn, fs)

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
