"""One terraform-provider-aws for many commands of OpenTofu, behind a relay that remembers its slowest answers.

Each command would start the provider afresh, have it describe all its resources, and have it check them three times.
That is nine tenths of the command's time, and gives the same answers whenever the question is the same. Most of the
rest goes on reading those descriptions, so the relay passes on only that of the resource in hand.
"""

import contextlib
import functools
import itertools
import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc

from oracle.tofu import SOURCE, plugin
from rig import Front
from rig.process import Port, Process, clean_environment

PURE = ("GetSchema", "GetResourceIdentitySchemas", "PrepareProviderConfig")
OPTIONS = [("grpc.max_receive_message_length", -1), ("grpc.max_send_message_length", -1)]


# By method, the numbers of the reply's fields that are maps by the type of resource or data source.
BY_TYPE = {"GetSchema": (2, 3), "GetResourceIdentitySchemas": (1,)}


def _fields(message: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each field of a protobuf message that has only strings and messages: its number, its value and its bytes."""
    at = 0
    while at < len(message):
        start, length = at, 0
        for shift in itertools.count(0, 7):
            at += 1
            length |= (message[at] & 0x7F) << shift
            if message[at] < 0x80:
                break
        at += 1 + length
        yield message[start] >> 3, message[at - length : at], message[start:at]


class Relay(grpc.GenericRpcHandler):
    def __init__(self, channel: grpc.Channel):
        self.type = ""
        self._ask = lambda method, request: channel.unary_unary(method)(request)
        self._recall = functools.cache(self._ask)

    def service(self, details: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler | None:
        if not details.method.startswith("/tfplugin5.Provider/"):
            return None
        answer = self._recall if details.method.endswith(PURE) else self._ask
        maps = BY_TYPE.get(details.method.rpartition("/")[2])
        return grpc.unary_unary_rpc_method_handler(
            lambda request, _: self._narrowed(answer(details.method, request), maps)
        )

    def _narrowed(self, reply: bytes, maps: tuple[int, ...] | None) -> bytes:
        if not maps:
            return reply
        wanted = self.type.encode()
        return b"".join(
            whole for number, value, whole in _fields(reply) if number not in maps or next(_fields(value))[1] == wanted
        )


@contextlib.contextmanager
def running_provider(aws: Front, folder: Path) -> Iterator[Callable[[str], dict]]:
    """Yields a function from a type of resource to its commands' environment. Proxies keep every call on loopback."""
    with contextlib.ExitStack() as stack:
        dead_end = stack.enter_context(contextlib.closing(Port()))
        env = clean_environment() | {
            "http_proxy": aws.url,
            "https_proxy": f"http://{dead_end.address}",
            "no_proxy": "127.0.0.1,localhost",
        }
        process = Process([plugin(), "-debug"], folder / "log", env)
        stack.callback(process.stop)

        def announced() -> re.Match | None:
            return re.search(r"TF_REATTACH_PROVIDERS='(.*)'", process.log.read_text())

        process.wait_until(announced, "it listened")
        plugins = json.loads(announced()[1])
        address = plugins[SOURCE]["Addr"]
        channel = stack.enter_context(grpc.insecure_channel(f"unix:{address['String']}", OPTIONS))
        relay = Relay(channel)
        server = grpc.server(ThreadPoolExecutor(8), [relay], options=OPTIONS)
        address["String"] += "-relay"
        server.add_insecure_port(f"unix:{address['String']}")
        server.start()
        stack.callback(lambda: server.stop(0).wait())

        def environment(type: str) -> dict:
            relay.type = type
            return {"TF_REATTACH_PROVIDERS": json.dumps(plugins), "GOGC": "400"}

        yield environment
