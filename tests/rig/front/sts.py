"""STS: roles admit only whom they trust, and the keys that they issue expire."""

import secrets
from dataclasses import dataclass
from typing import Any

from rig.front.call import AwsError, Call
from rig.front.hooks import instead


@dataclass
class Role:
    trusts: str
    """A key's id, a role's ARN, or a web identity token."""

    external_id: str | None = None
    seconds: float = 3600


def roles(front: Any) -> dict[str, Role]:
    """By ARN. Tests add to it."""
    return front.memory["roles"]


@instead("sts", "AssumeRole", "AssumeRoleWithWebIdentity")
def assume(call: Call) -> dict:
    arn, session = call.params["RoleArn"], call.params["RoleSessionName"]
    role, token = roles(call.front).get(arn), call.params.get("WebIdentityToken")
    caller = token or call.front.keys[call.key].arn or call.key
    if not role or (role.trusts, role.external_id) != (caller, call.params.get("ExternalId")):
        raise AwsError("AccessDenied", f"Not authorized to perform sts:{call.action} on {arn}", 403)
    account = arn.split(":")[4]
    key = call.front.add_key(account, token=secrets.token_urlsafe(40), own=call.own, arn=arn)
    issued = {"AccessKeyId": key.id, "SecretAccessKey": key.secret, "SessionToken": key.token}
    return {
        "Credentials": issued | {"Expiration": call.front.expire_key(key.id, role.seconds)},
        "AssumedRoleUser": {
            "AssumedRoleId": f"AROA{key.id[4:]}:{session}",
            "Arn": f"arn:aws:sts::{account}:assumed-role/{arn.rpartition('/')[2]}/{session}",
        },
    }
