"""Endpoint services, with their principals, connections and notifications.

A service is moto's object. moto has no address types, ids of permissions, connections or notifications, and knows only
its own load balancers.
"""

import secrets
from types import SimpleNamespace

from moto.ec2.models.vpc_service_configuration import VPCServiceConfiguration

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, tags
from rig.front.ec2.kinds import Kind
from rig.front.ec2.vpc_endpoint import ENDPOINT
from rig.front.hooks import instead

BALANCERS = ("NetworkLoadBalancerArns", "GatewayLoadBalancerArns")
SETS = (*BALANCERS, "SupportedIpAddressTypes", "SupportedRegions")
IN_USE = ("available", "pendingAcceptance")


def _view(model) -> dict:
    sets, name = backend.extras(model)["sets"], model.private_dns_name
    proof = {"State": "pendingVerification", "Type": "TXT", "Value": "vpce:proof", "Name": "_proof"}
    return sets | {
        "ServiceId": model.id,
        "ServiceName": model.service_name,
        "ServiceState": model.service_state,
        "ServiceType": [{"ServiceType": "Interface" if sets[BALANCERS[0]] else "GatewayLoadBalancer"}],
        "AcceptanceRequired": model.acceptance_required,
        "ManagesVpcEndpoints": False,
        "BaseEndpointDnsNames": [model.endpoint_dns_name],
        "PrivateDnsName": name,
        "PrivateDnsNameConfiguration": proof if name else {},
        "SupportedRegions": [{"Region": region, "ServiceState": "Available"} for region in sets["SupportedRegions"]]
        + [{"Region": region, "ServiceState": "Closed"} for region in backend.extras(model)["closed"]],
    }


SERVICE = Kind(
    "ServiceConfiguration",
    "vpce-svc",
    "InvalidVpcEndpointServiceId.NotFound",
    models=lambda ec2: ec2.configurations,
    view=_view,
    filters={"service-id": "ServiceId", "service-name": "ServiceName"},
    selectors={"ServiceIds": "ServiceId"},
)
instead("ec2", "DescribeVpcEndpointServiceConfigurations")(SERVICE._describe)


def _keep_sets(call: Call, model, sets: dict) -> None:
    if sum(bool(sets[name]) for name in BALANCERS) != 1 or not sets["SupportedIpAddressTypes"]:
        raise AwsError("InvalidParameter", "A service needs an address type, and load balancers of one sort.")
    if call.region not in sets["SupportedRegions"]:
        raise AwsError("InvalidParameter", "A service's own region cannot be removed.")
    closed = {*backend.extras(model).get("closed", []), *call.params.get("RemoveSupportedRegions", [])}
    backend.extras(model).update(sets=sets, closed=sorted(closed - set(sets["SupportedRegions"])))


@instead("ec2", "CreateVpcEndpointServiceConfiguration")
def create(call: Call) -> dict:
    ec2, params = backend.state(call), call.params
    balancer = SimpleNamespace(subnets=[], type="network", arn="")
    model = VPCServiceConfiguration(
        [balancer], call.region, params.get("AcceptanceRequired", True), params.get("PrivateDnsName"), [], ec2
    )
    sets = {name: params.get(name, []) for name in BALANCERS}
    sets["SupportedIpAddressTypes"] = params.get("SupportedIpAddressTypes", ["ipv4"])
    sets["SupportedRegions"] = sorted({call.region, *params.get("SupportedRegions", [])})
    _keep_sets(call, model, sets)
    ec2.configurations[model.id] = model
    ec2.create_tags([model.id], tags.requested(call))
    return {"ServiceConfiguration": SERVICE.item(model)}


@instead("ec2", "ModifyVpcEndpointServiceConfiguration")
def modify(call: Call) -> dict:
    model, params = SERVICE.get(call, call.params["ServiceId"]), call.params
    old = backend.extras(model)["sets"]
    sets = {n: sorted({*old[n], *params.get(f"Add{n}", [])} - set(params.get(f"Remove{n}", []))) for n in SETS}
    _keep_sets(call, model, sets)
    model.acceptance_required = params.get("AcceptanceRequired", model.acceptance_required)
    model.private_dns_name = params.get("PrivateDnsName", model.private_dns_name)
    return {"Return": True}


def _refused(id: str, code: str, message: str) -> dict:
    return {"ResourceId": id, "Error": {"Code": code, "Message": message}}


@instead("ec2", "DeleteVpcEndpointServiceConfigurations")
def delete(call: Call) -> dict:
    refusals = []
    for id in call.params["ServiceIds"]:
        if any(each["ServiceId"] == id and each["VpcEndpointState"] in IN_USE for each in _connections(call)):
            refusals.append(_refused(id, "ExistingVpcEndpointConnections", "Service has existing active connections"))
        elif not backend.state(call).configurations.pop(id, None):
            refusals.append(_refused(id, "InvalidVpcEndpointService.NotFound", "The service does not exist"))
    return {"Unsuccessful": refusals}


def _principals(call: Call) -> dict[str, dict]:
    return backend.extras(SERVICE.get(call, call.params["ServiceId"])).setdefault("principals", {})


@instead("ec2", "ModifyVpcEndpointServicePermissions")
def permit(call: Call) -> dict:
    principals, service = _principals(call), call.params["ServiceId"]
    added = [
        {"Principal": arn, "ServicePermissionId": f"vpce-perm-{secrets.token_hex(8)}", "ServiceId": service}
        for arn in call.params.get("AddAllowedPrincipals", [])
        if arn not in principals
    ]
    principals |= {each["Principal"]: each for each in added}
    for arn in call.params.get("RemoveAllowedPrincipals", []):
        principals.pop(arn, None)
    return {"AddedPrincipals": added, "ReturnValue": True}


@instead("ec2", "DescribeVpcEndpointServicePermissions")
def describe_principals(call: Call) -> dict:
    return {"AllowedPrincipals": list(_principals(call).values())}


def _filtered(call: Call, items: list[dict]) -> list[dict]:
    wanted = {name.title().replace("-", ""): values for name, values in call.filters.items()}
    return [item for item in items if all(item.get(member) in values for member, values in wanted.items())]


def _connections(call: Call) -> list[dict]:
    ec2 = backend.state(call)
    return [
        {"ServiceId": service.id, "VpcEndpointId": endpoint.id, "VpcEndpointState": endpoint.state}
        for service in ec2.configurations.values()
        for endpoint in ec2.vpc_end_points.values()
        if endpoint.service_name == service.service_name
    ]


@instead("ec2", "DescribeVpcEndpointConnections")
def describe_connections(call: Call) -> dict:
    return {"VpcEndpointConnections": _filtered(call, _connections(call))}


@instead("ec2", "AcceptVpcEndpointConnections", "RejectVpcEndpointConnections")
def answer(call: Call) -> dict:
    service, refusals = SERVICE.get(call, call.params["ServiceId"]), []
    for id in call.params["VpcEndpointIds"]:
        endpoint = backend.state(call).vpc_end_points.get(id)
        if endpoint and endpoint.service_name == service.service_name and endpoint.state != "deleted":
            endpoint.state = "available" if call.action.startswith("Accept") else "rejected"
        else:
            refusals.append(_refused(id, ENDPOINT.not_found, f"The endpoint {id} has no connection to the service"))
    return {"Unsuccessful": refusals}


def _notifications(call: Call) -> dict[str, dict]:
    return backend.extras(backend.state(call)).setdefault("notifications", {})


@instead("ec2", "CreateVpcEndpointConnectionNotification")
def create_notification(call: Call) -> dict:
    subject = common.exactly_one(call.params, ("ServiceId", "VpcEndpointId"))
    (SERVICE if subject == "ServiceId" else ENDPOINT).get(call, call.params[subject])
    id = f"vpce-nfn-{secrets.token_hex(8)}"
    given = {name: call.params[name] for name in (subject, "ConnectionNotificationArn", "ConnectionEvents")}
    _notifications(call)[id] = given | {
        "ConnectionNotificationId": id,
        "ConnectionNotificationType": "Topic",
        "ConnectionNotificationState": "Enabled",
    }
    return {"ConnectionNotification": _notifications(call)[id]}


@instead("ec2", "DescribeVpcEndpointConnectionNotifications")
def describe_notifications(call: Call) -> dict:
    asked = call.params.get("ConnectionNotificationId")
    found = [_notification(call, asked)] if asked else list(_notifications(call).values())
    return {"ConnectionNotificationSet": _filtered(call, found)}


def _notification(call: Call, id: str) -> dict:
    if id not in _notifications(call):
        raise AwsError("InvalidConnectionNotification", f"The notification {id} does not exist")
    return _notifications(call)[id]


@instead("ec2", "ModifyVpcEndpointConnectionNotification")
def modify_notification(call: Call) -> dict:
    _notification(call, call.params["ConnectionNotificationId"]).update(call.params)
    return {"ReturnValue": True}


@instead("ec2", "DeleteVpcEndpointConnectionNotifications")
def delete_notifications(call: Call) -> dict:
    for id in call.params["ConnectionNotificationIds"]:
        del _notifications(call)[_notification(call, id)["ConnectionNotificationId"]]
    return {"Unsuccessful": []}
