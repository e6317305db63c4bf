"""The process built from stepper.c, which describes its orders."""

import abc
import json
import subprocess
import tempfile
import time
from typing import Self

from rig import Front
from rig.front import Key
from rig.process import Port, clean_environment
from rig.product import default_bin
from rig.provider_config import provider_config

_crds: dict[str, dict] = {}


class StepperProcess(abc.ABC):
    """A context manager. With `remembers`, a read is sent once between writes or waits."""

    def __init__(self, environment: dict[str, str], *, remembers: bool):
        self._remembers, self._epoch = remembers, 0
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._process = subprocess.Popen(
            [default_bin().parent / "tests/stepper"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environment,
            process_group=0,  # Ctrl-C is for its owner to act on
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()
        with self._log:
            assert self._process.returncode == 0, self._last_words()

    def _last_words(self) -> str:
        self._log.seek(0)
        return "the stepper failed:\n" + "".join(line for line in self._log if '"call ended"' not in line)

    @abc.abstractmethod
    def now(self) -> int:
        """In milliseconds, as every moment is."""

    @abc.abstractmethod
    def wait_until(self, moment: int) -> None: ...

    @abc.abstractmethod
    def account(self, own: bool) -> dict:
        """As cloud.h describes it."""

    def forget_reads(self) -> None:
        self._epoch += 1

    def order(self, do: str, kind: str, *, own: bool = True, **members: object) -> dict:
        account = self.account(own)
        if do == "call" or not self._remembers:
            self.forget_reads()
        order = {"do": do, "kind": kind, "account": account, "epoch": self._epoch, "now": self.now(), **members}
        self._process.stdin.write(json.dumps(order).encode() + b"\n")
        self._process.stdin.flush()
        line = self._process.stdout.readline()
        assert line, self._last_words()
        reply = json.loads(line)
        assert "failure" not in reply, f"{kind}: {reply['failure']}"
        return reply

    def candidates(self, kind: str, region: str) -> list[dict]:
        """The "name" and "spec" of each resource that `trimtab import` would read. Some may turn out not to exist."""
        found = self.order("list", kind, region=region)
        assert found["errors"] == [], found["errors"]
        return found["names"]

    def crd(self, kind: str) -> dict:
        if kind not in _crds:
            _crds[kind] = self.order("crd", kind)
        return _crds[kind]

    def stored_version(self, kind: str) -> dict:
        return next(version for version in self.crd(kind)["spec"]["versions"] if version["storage"])

    def spec_schema(self, kind: str) -> dict:
        return self.stored_version(kind)["schema"]["openAPIV3Schema"]["properties"]["spec"]


class Stepper(StepperProcess):
    """It calls the front, and its clock is the front's."""

    def __init__(self, aws: Front, *, remembers: bool = True):
        self.aws = aws
        self._own_key = aws.add_key(own=True)
        self._dead_end = Port()  # a call that ignored the endpoint would meet this proxy, and go no further
        proxies = dict.fromkeys(["http_proxy", "https_proxy"], f"http://{self._dead_end.address}")
        super().__init__(clean_environment() | proxies | {"no_proxy": "127.0.0.1"}, remembers=remembers)

    def __exit__(self, *failure: object) -> None:
        self._dead_end.close()
        super().__exit__(*failure)

    def now(self) -> int:
        return int((time.time() + self.aws.skew) * 1000)

    def wait_until(self, moment: int) -> None:
        self.aws.skew += max(moment - self.now() + 1, 0) / 1000
        self.forget_reads()

    def account(self, own: bool) -> dict:
        """With `own`, the calls are the test's: the front neither records them nor lets faults strike them."""
        key: Key = self._own_key if own else self.aws.key
        account = {"id": key.account, "keyId": key.id, "secret": key.secret}
        account["access"] = {"endpoint": provider_config(self.aws.url)["spec"]["endpoint"]}
        return account | {"skew": 0 if own else int(self.aws.skew * 1000)}
