"""A TCP relay on loopback, which records what passes through it and can stop passing it on."""

import contextlib
import itertools
import select
import socket
import ssl
import threading
from typing import Self

from rig.pki import Identity


class Relay:
    def __init__(self, *ports: int, tls: Identity | None = None, listener: socket.socket | None = None):
        """Connections go to the ports in turn, as with a Service. With `tls`, the relay ends the clients' TLS."""
        self._tls = None
        if tls:
            self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self._tls.load_cert_chain(*tls)
        self._targets = itertools.cycle(("127.0.0.1", port) for port in ports)
        self._listener = listener or socket.create_server(("127.0.0.1", 0))
        self._open = threading.Event()
        self._open.set()
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.traffic = bytearray()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.heal()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def partition(self) -> None:
        """Holds everything back. As with TCP, it arrives late once the partition heals."""
        self._open.clear()

    def heal(self) -> None:
        self._open.set()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, near: socket.socket) -> None:
        with contextlib.suppress(OSError), near, socket.create_connection(next(self._targets)) as far:
            if self._tls:
                with self._tls.wrap_socket(near, server_side=True) as secure:
                    self._copy_both_ways(secure, far)
                return
            back = threading.Thread(target=self._copy, args=(far, near), daemon=True)
            back.start()
            self._copy(near, far)
            back.join()

    def _copy_both_ways(self, near: ssl.SSLSocket, far: socket.socket) -> None:
        """Two threads may not share a TLS socket."""
        while True:
            source = near if near.pending() else select.select([near, far], [], [])[0][0]
            if not (data := source.recv(65536)):
                return
            self.traffic += data
            (far if source is near else near).sendall(data)

    def _copy(self, source: socket.socket, sink: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self._open.wait()
                self.traffic += data
                sink.sendall(data)
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
