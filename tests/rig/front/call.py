"""The values that pass through the front."""

import time
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from email.message import Message
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import parse_qsl

import jmespath
from botocore.model import OperationModel


class AwsError(Exception):
    """Raised anywhere in the front to answer with this error, in the form of the call's protocol."""

    def __init__(self, code: str, message: str, status: int = 400):
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message
        self.status = status


@dataclass
class Request:
    method: str
    target: str
    headers: Message
    body: bytes
    abandoned: Callable[[], bool] = lambda: False  # whether the client has hung up

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def query(self) -> list[tuple[str, str]]:
        return parse_qsl(self.target.partition("?")[2], keep_blank_values=True)


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes


@dataclass(eq=False, repr=False)
class Call:
    """One request. `params` and `result` have the shapes that boto3 takes and returns.

    Hooks get a copy, whose `params` they may change; the recorded call keeps them as they were sent.
    """

    front: Any
    request: Request
    service: str = ""
    action: str = ""
    region: str = ""
    account: str = ""
    key: str = ""
    protocol: str = "query"
    operation: OperationModel | None = None
    params: dict = field(default_factory=dict)
    own: bool = False  # made by the tests' client rather than by trimtab
    time: float = field(default_factory=time.monotonic)
    request_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    executed: bool = False  # it took effect, whatever the caller then heard
    result: dict | None = None  # of a write that took effect
    status: int | None = None  # None until a reply is sent, and for ever if none is
    error: str | None = None
    fault: str | None = None
    answered_by: str | None = None  # a back end's name, or "handler" if a hook answered in its place

    @property
    def write(self) -> bool:
        return not self.action.removeprefix("Admin").startswith(
            ("Describe", "Get", "Head", "List", "Search", "Receive", "AssumeRole")
        )

    @property
    def filters(self) -> dict[str, list[str]]:
        return {f.get("Name"): f.get("Values", []) for f in self.params.get("Filters", [])}

    def matches(self, pattern: str) -> bool:
        """The pattern is an action or "service:action", with shell wildcards.

        "/Name" after it demands a parameter, and "/" and any other JMESPath expression that it holds of the parameters.
        """
        pattern, _, parameter = pattern.partition("/")
        if parameter and parameter not in self.params and not jmespath.search(parameter, self.params):
            return False
        return fnmatchcase(f"{self.service}:{self.action}" if ":" in pattern else self.action, pattern)

    def __repr__(self) -> str:
        outcome = " ".join(str(part) for part in (self.status, self.error, self.fault) if part)
        return f"<{self.service}:{self.action} {self.region} [{outcome}] {self.params}>"


def leaves(value: Any) -> Iterator[Any]:
    """Every scalar in a tree of dicts and lists."""
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from leaves(child)
    else:
        yield value
