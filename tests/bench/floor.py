"""The least that the rig must do for the workload, sent one request after another by this script."""

import time

from bench import workload
from bench.stand import Stand
from rig.managed import FINALIZER

STATUS = {"conditions": [{"type": "Ready", "status": "True", "reason": "Available"}], "atProvider": {"id": "id"}}
STATUS["conditions"][0]["lastTransitionTime"] = "2026-01-01T00:00:00Z"


def create_network(ec2, name: str) -> None:
    """23 writes."""

    def tags(type: str) -> dict:
        return {"TagSpecifications": [{"ResourceType": type, "Tags": [{"Key": "name", "Value": name}]}]}

    vpc = ec2.create_vpc(CidrBlock=workload.CIDR, **tags("vpc"))["Vpc"]["VpcId"]
    gateway = ec2.create_internet_gateway(**tags("internet-gateway"))["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(InternetGatewayId=gateway, VpcId=vpc)
    table = ec2.create_route_table(VpcId=vpc, **tags("route-table"))["RouteTable"]["RouteTableId"]
    ec2.create_route(RouteTableId=table, GatewayId=gateway, DestinationCidrBlock="0.0.0.0/0")
    for cidr in workload.SUBNETS:
        ec2.create_subnet(VpcId=vpc, CidrBlock=cidr, **tags("subnet"))
    for role in workload.GROUPS:
        group = ec2.create_security_group(VpcId=vpc, GroupName=role, Description=role, **tags("security-group"))
        default = {"IpProtocol": "-1", "IpRanges": [{"CidrIp": "0.0.0.0/0"}]}
        ec2.revoke_security_group_egress(GroupId=group["GroupId"], IpPermissions=[default])
        for port, direction in workload.RULES:
            rule = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "IpRanges": [{"CidrIp": workload.CIDR}]}
            authorize = getattr(ec2, f"authorize_security_group_{direction.lower()}")
            authorize(GroupId=group["GroupId"], IpPermissions=[rule], **tags("security-group-rule"))


def measure(stand: Stand, networks: int) -> float:
    kube, ec2, objects = stand.kube, stand.aws.client("ec2"), workload.networks(range(networks))
    start = time.monotonic()
    kube.apply(objects)
    for obj in objects:
        kube.patch(obj, {"metadata": {"finalizers": [FINALIZER], "annotations": {"pending": "now"}}})
        kube.patch(obj, {"metadata": {"annotations": {"succeeded": "now"}}})
        kube.patch(obj, {"status": STATUS}, subresource="status")
    for number in range(networks):
        create_network(ec2, f"net{number}")
    seconds = time.monotonic() - start
    stand.check(networks)
    stand.reset()
    return seconds
