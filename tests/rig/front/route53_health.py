"""Route 53's health checks. moto has no alarms, and cannot turn a setting off."""

import ipaddress
import uuid
from dataclasses import dataclass, field

from rig.front.call import AwsError, Call
from rig.front.hooks import instead

EVERY_TYPE = {"Type", "Inverted", "Disabled"}
OWN_SETTINGS = {
    "CALCULATED": {"HealthThreshold", "ChildHealthChecks"},
    "CLOUDWATCH_METRIC": {"AlarmIdentifier", "InsufficientDataHealthStatus"},
    "RECOVERY_CONTROL": {"RoutingControlArn"},
}


@dataclass
class Check:
    id: str
    reference: str
    config: dict
    tags: dict = field(default_factory=dict)

    def item(self) -> dict:
        return {
            "Id": self.id,
            "CallerReference": self.reference,
            "HealthCheckConfig": self.config,
            "HealthCheckVersion": 1,
        }


def _checks(call: Call) -> dict[str, Check]:
    return call.front.memory["health checks"].setdefault(call.account, {})


def get(call: Call, id: str) -> Check:
    if id not in _checks(call):
        raise AwsError("NoSuchHealthCheck", f"A health check with id {id} does not exist.", 404)
    return _checks(call)[id]


def _stored(config: dict) -> dict:
    type = config["Type"]
    foreign = set().union(*OWN_SETTINGS.values())
    wrong = config.keys() - EVERY_TYPE - OWN_SETTINGS[type] if type in OWN_SETTINGS else config.keys() & foreign
    if wrong or any(value in ("", []) for value in config.values()):
        raise AwsError("InvalidInput", f"A {type} health check takes no empty value, and none of {sorted(wrong)}")
    defaults: dict = {"Inverted": False, "Disabled": False}
    if type == "CLOUDWATCH_METRIC":
        defaults["InsufficientDataHealthStatus"] = "LastKnownStatus"
    elif type not in OWN_SETTINGS:
        secure = type.startswith("HTTPS")
        defaults |= {"Port": 443 if secure else 80, "RequestInterval": 30, "FailureThreshold": 3}
        defaults |= {"MeasureLatency": False, "EnableSNI": secure}
    address = {"IPAddress": str(ipaddress.ip_address(config["IPAddress"]))} if "IPAddress" in config else {}
    return defaults | config | address


@instead("route53", "CreateHealthCheck")
def create(call: Call) -> dict:
    reference, config = call.params["CallerReference"], _stored(call.params["HealthCheckConfig"])
    if len(reference) > 64:
        raise AwsError("InvalidInput", "A caller reference has at most 64 characters.")
    check = next((each for each in _checks(call).values() if each.reference == reference), None)
    if check and check.config != config:
        raise AwsError("HealthCheckAlreadyExists", "A health check with other settings has this reference.", 409)
    check = check or Check(str(uuid.uuid4()), reference, config)
    _checks(call)[check.id] = check
    return {"HealthCheck": check.item(), "Location": f"/2013-04-01/healthcheck/{check.id}"}


@instead("route53", "GetHealthCheck")
def describe(call: Call) -> dict:
    return {"HealthCheck": get(call, call.params["HealthCheckId"]).item()}


@instead("route53", "ListHealthChecks")
def list_checks(call: Call) -> dict:
    return {"HealthChecks": [each.item() for each in _checks(call).values()], "IsTruncated": False, "MaxItems": "100"}


@instead("route53", "UpdateHealthCheck")
def update(call: Call) -> dict:
    check, reset = get(call, call.params.pop("HealthCheckId")), call.params.pop("ResetElements", [])
    if "IPAddress" in call.params and "IPAddress" not in check.config:
        raise AwsError("InvalidInput", "An address cannot be added to a health check.")
    check.config = _stored({name: value for name, value in check.config.items() if name not in reset} | call.params)
    return {"HealthCheck": check.item()}


@instead("route53", "DeleteHealthCheck")
def delete(call: Call) -> None:
    id = get(call, call.params["HealthCheckId"]).id
    if any(id in each.config.get("ChildHealthChecks", []) for each in _checks(call).values()):
        raise AwsError("HealthCheckInUse", "A calculated health check has it as a child.")
    del _checks(call)[id]
