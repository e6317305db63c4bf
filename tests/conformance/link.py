"""The stepper, in real time and with the user's credentials. It keeps the record of calls that the front would keep."""

import contextlib
import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from conformance.account import Account
from life.simulation import SETTINGS
from life.stepper import StepperProcess
from rig.process import clean_environment

TAG = "trimtab-conformance"


@dataclass(frozen=True)
class Call:
    action: str
    params: dict | None = None
    write: bool = False
    executed: bool = False
    result = None  # AWS may answer a repeated token with a later state, so results do not tell creates apart


@dataclass
class Loss:
    action: str
    hits: int = 0


@dataclass
class Record:
    """The calls of the object under test, with the methods of rig.Front that a life uses."""

    all: list[Call] = field(default_factory=list)
    loss: Loss | None = None

    def calls(self) -> list[Call]:
        return self.all

    def writes(self, action: str | None = None, *, executed: bool = False) -> list[Call]:
        return [c for c in self.all if c.write and action in (None, c.action) and (c.executed or not executed)]

    def forget_calls(self) -> None:
        self.all = []

    @contextlib.contextmanager
    def lose_reply(self, action: str) -> Iterator[Loss]:
        """The first success of that action is withheld from trimtab."""
        self.loss = Loss(action)
        try:
            yield self.loss
        finally:
            self.loss = None


class Link(StepperProcess):
    def __init__(self, account: Account):
        proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
        super().__init__(clean_environment() | proxies, remembers=False)
        self.aws, self._account = Record(), account
        self.orders = 0
        self.errors: list[dict] = []
        """The "action", "code" and "message" of each call that has failed."""

    def __exit__(self, failure: type | None, *rest: object) -> None:
        if failure:  # an order may be half done
            self._process.kill()
            with contextlib.suppress(AssertionError):
                super().__exit__()
        else:
            super().__exit__()

    def now(self) -> int:
        return int(time.time() * 1000)

    def wait_until(self, moment: int) -> None:
        time.sleep(max(moment - self.now() + 1, 0) / 1000)

    def account(self, own: bool) -> dict:
        keys, url = self._account.keys(), self._account.endpoint
        access = {"endpoint": {"url": {"type": "Static", "static": url}}} if url else {}
        signer = {"keyId": keys.access_key, "secret": keys.secret_key, "token": keys.token}
        return {"id": self._account.id, "access": access, "timeout": SETTINGS["callTimeout"], **signer}

    def order(self, do: str, kind: str, *, own: bool = True, **members: object) -> dict:
        self.orders += 1
        reply = super().order(do, kind, own=own, **members)
        if do == "call":
            return self._hear(members["call"], reply, own)
        self.errors += map(_read_error, filter(None, reply.get("reads", reply.get("errors", []))))
        self.aws.all += [] if own else [Call("a read") for _ in reply.get("reads", [])]
        return reply

    def _hear(self, call: dict, result: dict, own: bool) -> dict:
        action, done = call["action"], result["outcome"] == "ok"
        if not done:
            self.errors.append({"action": action, "code": result.get("code"), "message": result.get("message")})
        if own:
            return result
        request = {part: call[part] for part in ("path", "query", "headers", "params") if part in call}
        self.aws.all.append(Call(action, request, write=True, executed=done))
        if done and (loss := self.aws.loss) and (loss.action, loss.hits) == (action, 0):
            loss.hits += 1
            return {"outcome": "unknown", "code": "ConnectionLost", "message": "the test has withheld the reply"}
        return result


def _read_error(text: str) -> dict:
    """explain_result says "ACTION: CODE: MESSAGE"."""
    parts = re.fullmatch(r"(?P<action>\w+): (?P<code>[\w.]+): (?P<message>.*)", text, re.DOTALL)
    return parts.groupdict() if parts else {"message": text}
