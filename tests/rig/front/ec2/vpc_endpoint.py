"""VPC endpoints. moto has no addresses, DNS options or acceptance, and leaves interfaces alone when subnets change."""

import ipaddress
import json

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import BY_PREFIX, Kind
from rig.front.hooks import after, before, instead

TARGETS = ("ServiceName", "ResourceConfigurationArn", "ServiceNetworkArn")
INBOUND_ONLY = "PrivateDnsOnlyForInboundResolverEndpoint"


def _view(model) -> dict:
    return {
        "VpcEndpointId": model.id,
        "VpcEndpointType": model.vpc_endpoint_type,
        "VpcId": model.vpc_id,
        "OwnerId": model.ec2_backend.account_id,
        "ServiceName": model.service_name,
        "State": model.state,
        "PolicyDocument": json.dumps(json.loads(model.policy_document), indent=2, sort_keys=True),
        "RouteTableIds": model.route_table_ids,
        "SubnetIds": list(_cards(model)),
        "NetworkInterfaceIds": list(model.network_interface_ids),
        "Groups": model.groups if model.state != "deleted" else [],
        "DnsEntries": [{"DnsName": e["dns_name"], "HostedZoneId": e["hosted_zone_id"]} for e in model.dns_entries],
        "RequesterManaged": False,
    } | backend.extras(model)


def _cards(model) -> dict:
    """Its interfaces, by subnet."""
    return {eni.subnet.id: eni for eni in map(model.ec2_backend.enis.get, model.network_interface_ids) if eni}


ENDPOINT = Kind(
    "VpcEndpoint",
    "vpce",
    "InvalidVpcEndpointId.NotFound",
    models=lambda ec2: ec2.vpc_end_points,
    view=_view,
    filters={"vpc-endpoint-id": "VpcEndpointId", "vpc-id": "VpcId", "vpc-endpoint-state": "State"},
)
lag.creates("ec2", "CreateVpcEndpoint", "result.VpcEndpoint.VpcEndpointId", ENDPOINT.not_found)


def _invalid(message: str) -> AwsError:
    return AwsError("InvalidParameter", message)


def _check(call: Call, type: str, service: str, subnets: list[str]) -> None:
    params = call.params
    if type == "Gateway" and (subnets or params.get("PrivateDnsEnabled")):
        raise _invalid("A gateway endpoint has no subnets and no private DNS.")
    if INBOUND_ONLY in params.get("DnsOptions", {}) and not (type == "Interface" and service.endswith(".s3")):
        raise _invalid(f"{INBOUND_ONLY} needs a service with both gateway and interface endpoints.")
    if "PolicyDocument" in params and "vpce-svc-" in service:
        raise _invalid(f"The service {service} takes no policy.")
    if len({BY_PREFIX["subnet"].get(call, id).availability_zone for id in subnets}) < len(subnets):
        raise AwsError("DuplicateSubnetsInSameZone", "An endpoint has one subnet in each zone.")
    for item in params.get("SubnetConfigurations", []):
        if item.get("SubnetId") not in subnets or len(item) < 2:
            raise _invalid("A subnet configuration needs an address, and one of the endpoint's subnets.")


def _settle(call: Call, model, subnets: list[str]) -> None:
    """A subnet that the call configures gets a new interface."""
    ec2, extras, cards = backend.state(call), backend.extras(model), _cards(model)
    given = {item["SubnetId"]: item for item in call.params.get("SubnetConfigurations", [])}
    for id in [id for id in cards if id in given or id not in subnets]:
        del ec2.enis[cards.pop(id).id]
    for id in [id for id in subnets if id not in cards]:
        cards[id] = ec2.create_network_interface(id, given.get(id, {}).get("Ipv4"))
        if address := given.get(id, {}).get("Ipv6"):
            cards[id].ipv6_addresses = [str(ipaddress.ip_address(address))]
    model.network_interface_ids = [card.id for card in cards.values()]
    extras |= {name: call.params[name] for name in ("IpAddressType", "PrivateDnsEnabled") if name in call.params}
    extras["DnsOptions"] = extras["DnsOptions"] | call.params.get("DnsOptions", {})


@before("ec2", "CreateVpcEndpoint")
def check_create(call: Call) -> None:
    common.exactly_one(call.params, TARGETS)
    type = call.params.setdefault("VpcEndpointType", "Gateway")
    _check(call, type, call.params.get("ServiceName", ""), call.params.get("SubnetIds", []))


@after("ec2", "CreateVpcEndpoint")
def complete(call: Call, result: dict) -> None:
    model = ENDPOINT.get(call, result["VpcEndpoint"]["VpcEndpointId"])
    backend.extras(model).update(
        {name: call.params[name] for name in TARGETS if name in call.params},
        ServiceRegion=call.params.get("ServiceRegion", call.region),
        IpAddressType="ipv4",
        PrivateDnsEnabled=model.vpc_endpoint_type == "Interface",
        DnsOptions={"DnsRecordIpType": "ipv4"},
    )
    _settle(call, model, call.params.get("SubnetIds", []))
    if model.vpc_endpoint_type == "Interface" and not model.security_group_ids:
        model.security_group_ids = [backend.state(call).get_security_group_from_name("default", model.vpc_id).id]
    services = backend.state(call).configurations.values()
    if any(service.service_name == model.service_name and service.acceptance_required for service in services):
        model.state = "pendingAcceptance"
    result["VpcEndpoint"] = ENDPOINT.item(model)


@after("ec2", "ModifyVpcEndpoint")
def follow_modify(call: Call, result: dict) -> None:
    model = ENDPOINT.get(call, call.params["VpcEndpointId"])
    _settle(call, model, _subnets_after(call, model))
    if call.params.get("ResetPolicy"):
        model.policy_document = json.dumps(model.DEFAULT_POLICY)


def _subnets_after(call: Call, model) -> list[str]:
    kept = [id for id in _cards(model) if id not in call.params.get("RemoveSubnetIds", [])]
    return kept + call.params.get("AddSubnetIds", [])


@before("ec2", "ModifyVpcEndpoint")
def check_modify(call: Call) -> None:
    model = ENDPOINT.get(call, call.params["VpcEndpointId"])
    if model.state == "pending":
        raise AwsError("IncorrectState", "The endpoint is being changed.")
    removed = set(call.params.get("RemoveSecurityGroupIds", []))
    if removed and not {*model.security_group_ids, *call.params.get("AddSecurityGroupIds", [])} - removed:
        raise _invalid("An interface endpoint needs a security group.")
    _check(call, model.vpc_endpoint_type, model.service_name or "", _subnets_after(call, model))


def _cidrs(found) -> list[str]:
    return [entry["Cidr"] for entries in found.entries.values() for entry in entries]


@instead("ec2", "DescribePrefixLists")
def describe_service_lists(call: Call) -> dict:
    names = [value for f in call.params.get("Filters", []) if f["Name"] == "prefix-list-name" for value in f["Values"]]
    lists = [found for found in backend.state(call).managed_prefix_lists.values() if found.owner_id.lower() == "aws"]
    return {
        "PrefixLists": [
            {"PrefixListId": found.id, "PrefixListName": found.prefix_list_name, "Cidrs": _cidrs(found)}
            for found in lists
            if not names or found.prefix_list_name in names
        ]
    }


@before("ec2", "DeleteSecurityGroup")
def keep_group(call: Call) -> None:
    id, endpoints = call.params.get("GroupId"), backend.state(call).vpc_end_points.values()
    if any(id in (model.security_group_ids or []) and model.state != "deleted" for model in endpoints):
        raise AwsError("DependencyViolation", f"resource {id} has a dependent object")


@before("ec2", "DeleteVpc")
def keep_vpc(call: Call) -> None:
    endpoints = backend.state(call).vpc_end_points.values()
    if any(model.vpc_id == call.params["VpcId"] and model.state != "deleted" for model in endpoints):
        raise common.dependency_violation("vpc", call.params["VpcId"])
