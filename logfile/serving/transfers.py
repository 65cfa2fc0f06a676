"""A file on its way to a client. The worker's event loop sends it, so no thread waits for that."""

import os
import socket
import time
from dataclasses import dataclass, field

# A client that has taken nothing for this long has gone, or has paused a film and will ask again.
STALL_SECONDS = 300


@dataclass
class Transfer:
    descriptor: int
    offset: int
    bytes_left: int
    last_sent: float = field(default_factory=time.monotonic)

    def send_some(self, client: socket.socket) -> bool:
        """Says whether there is any use in going on."""
        try:
            sent = os.sendfile(client.fileno(), self.descriptor, self.offset, self.bytes_left)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        self.offset += sent
        self.bytes_left -= sent
        self.last_sent = time.monotonic()
        return sent > 0 and self.bytes_left > 0

    def has_stalled(self) -> bool:
        return time.monotonic() > self.last_sent + STALL_SECONDS
