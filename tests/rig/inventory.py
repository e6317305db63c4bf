"""What boto3 finds of the network kinds, with no help from trimtab."""

import zlib
from collections.abc import Callable

from botocore.exceptions import ClientError

from rig.front import Front


def inventory(aws: Front) -> dict[str, dict[str, dict]]:
    """Kind -> external name -> boto3's item, less what AWS makes by itself. Kinds with nothing are left out.

    A route's item also has its RouteTableId.
    """
    ec2 = aws.client("ec2")
    vpcs, groups = ec2.describe_vpcs()["Vpcs"], ec2.describe_security_groups()["SecurityGroups"]
    tables = ec2.describe_route_tables()["RouteTables"]
    default_groups = {group["GroupId"] for group in groups if group["GroupName"] == "default"}
    rules = [r for r in ec2.describe_security_group_rules()["SecurityGroupRules"] if r["GroupId"] not in default_groups]
    found = {
        "VPC": {vpc["VpcId"]: vpc for vpc in vpcs if not vpc["IsDefault"]},
        "Subnet": {s["SubnetId"]: s for s in ec2.describe_subnets()["Subnets"] if not s["DefaultForAz"]},
        "InternetGateway": {g["InternetGatewayId"]: g for g in ec2.describe_internet_gateways()["InternetGateways"]},
        "RouteTable": {t["RouteTableId"]: t for t in tables if not any(a["Main"] for a in t["Associations"])},
        "Route": routes(tables),
        "RouteTableAssociation": associations(tables),
        "SecurityGroup": {group["GroupId"]: group for group in groups if group["GroupId"] not in default_groups},
        "SecurityGroupIngressRule": {rule["SecurityGroupRuleId"]: rule for rule in rules if not rule["IsEgress"]},
        "SecurityGroupEgressRule": {rule["SecurityGroupRuleId"]: rule for rule in rules if rule["IsEgress"]},
    }
    return {kind: items for kind, items in found.items() if items}


def untorn(aws: Front, look: Callable) -> Callable:
    """`look` may take several calls, and trimtab may delete between them what the first one listed.

    So a look that fails is taken again if trimtab wrote meanwhile. Any other failure is raised.
    """

    def whole(*args):
        while True:
            before = aws.writes(executed=True)
            try:
                return look(*args)
            except (ClientError, LookupError, StopIteration):
                if aws.writes(executed=True) == before:
                    raise

    return whole


def routes(tables: list[dict]) -> dict[str, dict]:
    """The tables' routes, less the local ones, by the external name that upstream gives them."""
    found = {}
    for table in tables:
        for route in table["Routes"]:
            if route["Origin"] == "CreateRoute":
                destination = next(value for name, value in route.items() if name.startswith("Destination"))
                name = f"r-{table['RouteTableId']}{zlib.crc32(destination.encode())}"
                found[name] = route | {"RouteTableId": table["RouteTableId"]}
    return found


def associations(tables: list[dict]) -> dict[str, dict]:
    return {a["RouteTableAssociationId"]: a for table in tables for a in table["Associations"] if not a["Main"]}


def tags_of(item: dict) -> dict[str, str]:
    return {tag["Key"]: tag["Value"] for tag in item.get("Tags", [])}
