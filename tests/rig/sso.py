"""A loopback stand-in for IAM Identity Center: the portal's GetRoleCredentials, and OIDC's refresh of a token."""

import json
import secrets
from typing import Self

from rig.front import Front, Key
from rig.front.call import Reply, Request
from rig.front.server import Server


def _refusal(status: int, code: str, message: str) -> Reply:
    return Reply(status, {"x-amzn-ErrorType": code}, json.dumps({"message": message}).encode())


class IdentityCenter:
    """Each refresh replaces both tokens. A refusal repeats what it was sent, so that a test sees any leak."""

    def __init__(self, aws: Front, role: str = "ReadOnly"):
        self._aws, self.role = aws, role
        self._server = Server(self._answer, aws.now)
        self.url = self._server.url
        self.client = {"clientId": secrets.token_hex(8), "clientSecret": secrets.token_hex(16)}
        self.secrets = [self.client["clientSecret"]]
        self.requests: list[str] = []
        self.issued: list[Key] = []
        self.rotate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.close()

    def rotate(self) -> None:
        self.tokens = {"accessToken": secrets.token_urlsafe(40), "refreshToken": secrets.token_urlsafe(40)}
        self.secrets += self.tokens.values()

    def _answer(self, request: Request) -> Reply:
        self.requests.append(request.path)
        if (request.method, request.path) == ("POST", "/token"):
            return self._refresh(json.loads(request.body))
        if (request.method, request.path) != ("GET", "/federation/credentials"):
            return Reply(404, {}, b"")
        token, query = request.headers["x-amz-sso_bearer_token"], dict(request.query)
        if token != self.tokens["accessToken"]:
            return _refusal(401, "UnauthorizedException", f"Session token {token} not found or invalid")
        if query["role_name"] != self.role:
            return _refusal(403, "ForbiddenException", "No access")
        arn = f"arn:aws:iam::{query['account_id']}:role/{self.role}"
        key = self._aws.add_key(query["account_id"], token=secrets.token_urlsafe(40), arn=arn)
        self.issued.append(key)
        self.secrets += [key.secret, key.token]
        expiry = int(self._aws.expire_key(key.id, 3600).timestamp() * 1000)
        keys = {"accessKeyId": key.id, "secretAccessKey": key.secret, "sessionToken": key.token, "expiration": expiry}
        return Reply(200, {}, json.dumps({"roleCredentials": keys}).encode())

    def _refresh(self, sent: dict) -> Reply:
        if sent != self.client | {"grantType": "refresh_token", "refreshToken": self.tokens["refreshToken"]}:
            return _refusal(400, "InvalidGrantException", f"Invalid grant {sent}")
        self.rotate()
        return Reply(200, {}, json.dumps(self.tokens | {"tokenType": "Bearer", "expiresIn": 3600}).encode())
