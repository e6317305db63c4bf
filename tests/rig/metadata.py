"""Loopback stand-ins for the container credentials endpoint and for EC2's instance metadata, version 2."""

import json
import secrets
from typing import Self

from rig.front import Front
from rig.front.auth import ACCOUNT
from rig.front.call import Reply, Request
from rig.front.server import Server

ROLES = "/latest/meta-data/iam/security-credentials/"


class Metadata:
    def __init__(self, aws: Front):
        self._aws, self._session = aws, secrets.token_hex(8)
        self._server = Server(self._answer, aws.now)
        self.url = self._server.url
        self.account, self.token = ACCOUNT, secrets.token_hex(8)
        self.requests: list[str] = []
        self.issued: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.close()

    def _answer(self, request: Request) -> Reply:
        self.requests.append(request.path)
        if request.path == "/v1/credentials":
            return self._issue() if request.headers["Authorization"] == self.token else Reply(401, {}, b"")
        if request.path == "/latest/api/token":
            valid = request.method == "PUT" and "X-aws-ec2-metadata-token-ttl-seconds" in request.headers
            return Reply(200, {}, self._session.encode()) if valid else Reply(400, {}, b"")
        if request.headers["X-aws-ec2-metadata-token"] != self._session:
            return Reply(401, {}, b"")
        if request.path == ROLES + "node":
            return self._issue()
        return Reply(200, {}, b"node\n") if request.path == ROLES else Reply(404, {}, b"")

    def _issue(self) -> Reply:
        key = self._aws.add_key(self.account, token=secrets.token_urlsafe(40))
        self.issued.append(key.id)
        expiry = f"{self._aws.expire_key(key.id, 3600):%Y-%m-%dT%H:%M:%SZ}"
        document = {"AccessKeyId": key.id, "SecretAccessKey": key.secret, "Token": key.token, "Expiration": expiry}
        return Reply(200, {}, json.dumps(document).encode())
