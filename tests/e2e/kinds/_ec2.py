"""What the entries of EC2's kinds share."""

from collections.abc import Callable

from rig.inventory import tags_of


def reader(items: Callable[[], list[dict]], id_member: str, view: Callable[[dict], dict]) -> dict:
    """An Entry's `read` and `count`, from a listing, the member that holds an item's id, and an item's spec."""

    def read(name: str) -> dict | None:
        return next(({**view(item), "tags": tags_of(item)} for item in items() if item[id_member] == name), None)

    return {"read": read, "count": lambda: len(items())}


def members(item: dict, *fields: str) -> dict:
    """Those fields whose names in boto3 differ only by a capital."""
    return {field: item.get(field[0].upper() + field[1:]) for field in fields}


def ipv6_block(item: dict) -> str:
    """The IPv6 range of a VPC or subnet, or ""."""
    blocks = item.get("Ipv6CidrBlockAssociationSet", [])
    return next((b["Ipv6CidrBlock"] for b in blocks if b["Ipv6CidrBlockState"]["State"] == "associated"), "")


def untag(ec2) -> Callable[[str], object]:
    """A drift that takes off one of the test's tags."""
    return lambda name: ec2.delete_tags(Resources=[name], Tags=[{"Key": "team"}])


def make_vpc(ec2, **options) -> str:
    return ec2.create_vpc(CidrBlock="10.0.0.0/16", **options)["Vpc"]["VpcId"]


def make_subnet(ec2, vpc: str, block: str = "10.0.1.0/24") -> str:
    return ec2.create_subnet(VpcId=vpc, CidrBlock=block)["Subnet"]["SubnetId"]


def make_table(ec2, vpc: str) -> str:
    return ec2.create_route_table(VpcId=vpc)["RouteTable"]["RouteTableId"]


def make_gateway(ec2, vpc: str) -> str:
    gateway = ec2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    ec2.attach_internet_gateway(InternetGatewayId=gateway, VpcId=vpc)
    return gateway


def make_group(ec2, vpc: str, name: str) -> str:
    return ec2.create_security_group(VpcId=vpc, GroupName=name, Description=name)["GroupId"]


def make_address(ec2) -> str:
    return ec2.allocate_address()["AllocationId"]


def nat_gateways(ec2) -> list[dict]:
    """Those that are not deleted, or being deleted."""
    return [item for item in ec2.describe_nat_gateways()["NatGateways"] if not item["State"].startswith("delet")]


def main_association(ec2, vpc: str) -> dict:
    tables = ec2.describe_route_tables(Filters=[{"Name": "vpc-id", "Values": [vpc]}])["RouteTables"]
    return next(item for table in tables for item in table["Associations"] if item["Main"])
