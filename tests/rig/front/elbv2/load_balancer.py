"""Load balancers, and the EC2 resources that they hold on to."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.group import GROUP
from rig.front.ec2.subnet import SUBNET
from rig.front.elbv2 import attributes, store
from rig.front.hooks import before, instead

TYPE = "loadbalancer"
SHORT = {"application": "app", "network": "net", "gateway": "gwy"}

lag.creates("elbv2", "CreateLoadBalancer", "result.LoadBalancers[].LoadBalancerArn", "LoadBalancerNotFound")


def set_state(front, name: str, code: str, reason: str | None = None) -> None:
    """For tests: what load balancers of this name report from now on, in place of "active"."""
    front.memory["elbv2 states"][name] = {"Code": code, "Reason": reason}


def _place(call: Call, type: str, scheme: str) -> dict:
    if ("Subnets" in call.params) == ("SubnetMappings" in call.params):
        raise store.invalid("Give either subnets or subnet mappings")
    mappings = call.params.get("SubnetMappings") or [{"SubnetId": id} for id in call.params.get("Subnets", [])]
    ec2 = backend.state(call, "ec2")
    subnets = [SUBNET.models(ec2).get(mapping.get("SubnetId")) for mapping in mappings]
    if None in subnets:
        raise AwsError("SubnetNotFound", "One or more subnets do not exist")
    if len(subnets) < (2 if type == "application" else 1):
        raise store.invalid("At least two subnets in two different Availability Zones must be specified")
    if len({s.availability_zone for s in subnets}) < len(subnets) or len({s.vpc_id for s in subnets}) > 1:
        raise store.misconfigured("The subnets must be in one VPC, and each in another Availability Zone")
    vpc = subnets[0].vpc_id
    gateways = [gateway for gateway in ec2.internet_gateways.values() if gateway.vpc and gateway.vpc.id == vpc]
    if scheme == "internet-facing" and not gateways:
        raise AwsError("InvalidSubnet", f"VPC {vpc} has no internet gateway")
    zones = []
    for subnet, mapping in zip(subnets, mappings, strict=True):
        address = {name: value for name, value in mapping.items() if name != "SubnetId"}
        addresses = [address] if address else []
        zones.append({"ZoneName": subnet.availability_zone, "SubnetId": subnet.id, "LoadBalancerAddresses": addresses})
    prefixes = {name: value for name, value in call.params.items() if name == "EnablePrefixForIpv6SourceNat"}
    if prefixes and type != "network":
        raise store.invalid("Only a network load balancer has prefixes for source NAT")
    return {"VpcId": vpc, "AvailabilityZones": zones[::-1]} | prefixes


def _groups(call: Call, vpc: str) -> list[str]:
    known = GROUP.models(backend.state(call, "ec2"))
    for id in call.params.get("SecurityGroups", []):
        if id not in known or known[id].vpc_id != vpc:
            raise AwsError("InvalidSecurityGroup", f"The security group '{id}' is not in {vpc}")
    return call.params.get("SecurityGroups", [])


@instead("elbv2", "CreateLoadBalancer")
def create(call: Call) -> dict:
    name, type = store.check_name(call.params["Name"]), call.params.get("Type", "application")
    if existing := store.named(call, TYPE, name):
        return store.listing(TYPE, [store.repeated(call, existing, "DuplicateLoadBalancerName")])
    scheme = None if type == "gateway" else call.params.get("Scheme", "internet-facing")
    item = _place(call, type, scheme)
    groups = _groups(call, item["VpcId"])
    if type == "application" and not groups:
        groups = [backend.state(call, "ec2").get_default_security_group(item["VpcId"]).id]
    item |= {
        "LoadBalancerName": name,
        "Type": type,
        "Scheme": scheme,
        "IpamPools": call.params.get("IpamPools"),
        "SecurityGroups": groups or None,
        "IpAddressType": call.params.get("IpAddressType", "ipv4"),
        "DNSName": f"{name}.elb.{call.region}.example",
        "CanonicalHostedZoneId": "Z0EXAMPLE",
        "State": {"Code": "provisioning"},
    }
    return store.listing(TYPE, [store.add(call, TYPE, f"{SHORT[type]}/{name}", item, attributes.OF_BALANCER[type])])


@instead("elbv2", "DescribeLoadBalancers")
def describe(call: Call) -> dict:
    result = store.listing(TYPE, store.select(call, TYPE))
    for item in result["LoadBalancers"]:
        item["State"] = call.front.memory["elbv2 states"].get(item["LoadBalancerName"], {"Code": "active"})
    return result


@instead("elbv2", "SetSubnets")
def set_subnets(call: Call) -> None:
    item = store.get(call, TYPE).item
    place = _place(call, item["Type"], item["Scheme"])
    if place["VpcId"] != item["VpcId"]:
        raise AwsError("InvalidSubnet", "The subnets are not in the load balancer's VPC")
    item |= place


@instead("elbv2", "SetSecurityGroups")
def set_groups(call: Call) -> None:
    item, enforce = store.get(call, TYPE).item, "EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic"
    if not item["SecurityGroups"] or not call.params["SecurityGroups"]:
        raise store.misconfigured("A load balancer cannot gain its first security group or lose its last")
    item |= {"SecurityGroups": _groups(call, item["VpcId"]), enforce: call.params.get(enforce, item.get(enforce))}


@instead("elbv2", "SetIpAddressType")
def set_address_type(call: Call) -> None:
    store.get(call, TYPE).item["IpAddressType"] = call.params["IpAddressType"]


@instead("elbv2", "ModifyIpPools")
def set_pools(call: Call) -> None:
    common.exactly_one(call.params, ("IpamPools", "RemoveIpamPools"))
    store.get(call, TYPE).item["IpamPools"] = call.params.get("IpamPools")


@instead("elbv2", "ModifyCapacityReservation")
def reserve(call: Call) -> None:
    common.exactly_one(call.params, ("MinimumLoadBalancerCapacity", "ResetCapacityReservation"))
    call.front.memory["elbv2 capacity"][store.get(call, TYPE).arn] = call.params.get("MinimumLoadBalancerCapacity")


@instead("elbv2", "DescribeCapacityReservation")
def describe_reservation(call: Call) -> dict:
    capacity = call.front.memory["elbv2 capacity"].get(store.get(call, TYPE).arn)
    return {"DecreaseRequestsRemaining": 2, "MinimumLoadBalancerCapacity": capacity}


@instead("elbv2", "DeleteLoadBalancer")
def delete(call: Call) -> None:
    arn = call.params["LoadBalancerArn"]
    if any(b.arn == arn and b.attributes["deletion_protection.enabled"] == "true" for b in store.every(call, TYPE)):
        raise AwsError("OperationNotPermitted", f"'{arn}' cannot be deleted because deletion protection is enabled")
    for listener in store.every(call, "listener"):
        if listener.item["LoadBalancerArn"] == arn:
            store.remove(call, listener.arn)
    store.remove(call, arn)


@before("ec2", "DeleteSubnet")
def keep_subnet(call: Call) -> None:
    used = [zone["SubnetId"] for found in store.every(call, TYPE) for zone in found.item["AvailabilityZones"]]
    if call.params["SubnetId"] in used:
        raise common.dependency_violation("subnet", call.params["SubnetId"])


@before("ec2", "DeleteSecurityGroup")
def keep_group(call: Call) -> None:
    if any(call.params.get("GroupId") in (found.item["SecurityGroups"] or []) for found in store.every(call, TYPE)):
        raise AwsError("DependencyViolation", f"resource {call.params['GroupId']} has a dependent object")


@before("ec2", "DetachInternetGateway")
def keep_gateway(call: Call) -> None:
    vpc = call.params["VpcId"]
    if any(
        (found.item["VpcId"], found.item["Scheme"]) == (vpc, "internet-facing") for found in store.every(call, TYPE)
    ):
        raise AwsError("DependencyViolation", f"Network {vpc} has some mapped public address(es).")
