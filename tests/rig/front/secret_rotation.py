"""Secrets Manager's rotation. Only the settings are kept: moto would run the function, in a container."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, instead
from rig.front.secretsmanager import SERVICE, find_secret


def _settings(secret) -> dict:
    return backend.extras(secret).setdefault("rotation", {})


@instead(SERVICE, "RotateSecret")
def turn_on(call: Call) -> dict:
    secret = find_secret(call)
    given = {name: call.params[name] for name in ("RotationLambdaARN", "RotationRules") if name in call.params}
    if "RotationLambdaARN" not in _settings(secret) | given:
        raise AwsError("InvalidRequestException", "No Lambda rotation function ARN is associated with this secret.")
    if {"AutomaticallyAfterDays", "ScheduleExpression"} <= given.get("RotationRules", {}).keys():
        raise AwsError("InvalidParameterException", "Give AutomaticallyAfterDays or ScheduleExpression, not both.")
    _settings(secret).update(given, RotationEnabled=True)
    return {"ARN": secret.arn, "Name": secret.name}


@instead(SERVICE, "CancelRotateSecret")
def turn_off(call: Call) -> dict:
    secret = find_secret(call)
    _settings(secret)["RotationEnabled"] = False
    return {"ARN": secret.arn, "Name": secret.name}


@after(SERVICE, "DescribeSecret", "ListSecrets")
def show_settings(call: Call, result: dict) -> None:
    """Beside a schedule stand the days that follow from it."""
    by_arn = {secret.arn: secret for secret in backend.state(call).secrets.values()}
    for item in result.get("SecretList", [result]):
        item |= _settings(by_arn[item["ARN"]]) if item["ARN"] in by_arn else {}
        if "ScheduleExpression" in item.get("RotationRules", {}):
            item["RotationRules"] = item["RotationRules"] | {"AutomaticallyAfterDays": 10}
