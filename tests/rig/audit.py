"""What clients other than the tests asked of the API server, from its audit log."""

import json
from dataclasses import dataclass
from pathlib import Path

POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "rules": [{"level": "None", "userGroups": ["system:masters"]}, {"level": "Metadata"}],
}
ACCOUNTS = "system:serviceaccount:crossplane-system:"  # left out of users' names
WRITE_VERBS = {"create", "update", "patch", "delete", "deletecollection"}


@dataclass(frozen=True)
class Request:
    user: str
    verb: str
    resource: str
    subresource: str
    name: str
    uri: str
    status: int

    @property
    def dry_run(self) -> bool:
        return "dryRun=All" in self.uri

    def __repr__(self) -> str:
        return f"<{self.verb} {self.uri}: {self.status}>"


class AuditLog:
    def __init__(self, path: Path):
        self.path = path
        self.path.touch()
        self._offset = 0
        self._requests: list[Request] = []

    def requests(self, user: str = "trimtab") -> list[Request]:
        """Every request of the user since the last forget(), oldest first. A watch counts from when it opens."""
        self._read()
        return [request for request in self._requests if request.user == user]

    def writes(self, name: str | None = None, *, user: str = "trimtab", leases: bool = False) -> list[Request]:
        """The user's write requests, refused ones too but no dry runs, optionally to the objects of one name."""
        return [
            request
            for request in self.requests(user)
            if request.verb in WRITE_VERBS
            and not request.dry_run
            and name in (None, request.name)
            and (leases or request.resource != "leases")
        ]

    def forget(self) -> None:
        self._read()
        self._requests.clear()

    def _read(self) -> None:
        with self.path.open("rb") as log:
            log.seek(self._offset)
            for line in log:
                if not line.endswith(b"\n"):
                    break
                self._offset += len(line)
                self._add(json.loads(line))

    def _add(self, event: dict) -> None:
        if event["verb"] == "watch" and event["stage"] != "ResponseStarted":
            return
        target = event.get("objectRef", {})
        self._requests.append(
            Request(
                user=event["user"].get("username", "").removeprefix(ACCOUNTS),
                verb=event["verb"],
                resource=target.get("resource", ""),
                subresource=target.get("subresource", ""),
                name=target.get("name", ""),
                uri=event["requestURI"],
                status=event.get("responseStatus", {}).get("code", 0),
            )
        )
