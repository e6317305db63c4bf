"""One terraform-provider-aws for many commands of OpenTofu, behind a relay that remembers its slowest answers.

Each command would start the provider afresh, have it describe all its resources, and have it check them three times.
That is nine tenths of the command's time, and gives the same answers whenever the question is the same.
"""

import contextlib
import functools
import json
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc

from oracle.tofu import SOURCE, plugin
from rig import Front
from rig.process import Port, Process, clean_environment

PURE = ("GetSchema", "GetResourceIdentitySchemas", "PrepareProviderConfig")
OPTIONS = [("grpc.max_receive_message_length", -1), ("grpc.max_send_message_length", -1)]


class Relay(grpc.GenericRpcHandler):
    def __init__(self, channel: grpc.Channel):
        self._ask = lambda method, request: channel.unary_unary(method)(request)
        self._recall = functools.cache(self._ask)

    def service(self, details: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler | None:
        if not details.method.startswith("/tfplugin5.Provider/"):
            return None
        answer = self._recall if details.method.endswith(PURE) else self._ask
        return grpc.unary_unary_rpc_method_handler(lambda request, _: answer(details.method, request))


@contextlib.contextmanager
def running_provider(aws: Front, folder: Path) -> Iterator[dict]:
    """Yields what the commands' environment needs. Its proxies keep every call on loopback."""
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
        server = grpc.server(ThreadPoolExecutor(8), [Relay(channel)], options=OPTIONS)
        address["String"] += "-relay"
        server.add_insecure_port(f"unix:{address['String']}")
        server.start()
        stack.callback(lambda: server.stop(0).wait())
        yield {"TF_REATTACH_PROVIDERS": json.dumps(plugins), "GOGC": "400"}
