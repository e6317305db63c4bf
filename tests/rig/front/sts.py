"""STS: the front honours the credentials that moto hands out."""

from rig.front.call import Call
from rig.front.hooks import after


@after("sts", "AssumeRole")
def accept_issued_key(call: Call, result: dict) -> None:
    issued = result["Credentials"]
    call.front.add_key(
        call.params["RoleArn"].split(":")[4],
        id=issued["AccessKeyId"],
        secret=issued["SecretAccessKey"],
        token=issued["SessionToken"],
        own=call.own,
    )
