"""N networks of 20 resources, as each contestant is told about them."""

from rig.front.control import REGION
from rig.managed import ec2_object

SIZE = 20
CIDR = "10.0.0.0/16"
SUBNETS = [f"10.0.{n}.0/24" for n in range(4)]
GROUPS = ("web", "database")
RULES = list(enumerate(["Ingress"] * 4 + ["Egress"], 8000))
# moto slows down with the square of what one region holds.
REGIONS = [
    *("us-east-1", "us-east-2", "us-west-1", "us-west-2", "ca-central-1", "sa-east-1", "eu-west-1", "eu-west-2"),
    *("eu-west-3", "eu-central-1", "eu-north-1", "ap-south-1", "ap-southeast-1", "ap-southeast-2", "ap-northeast-1"),
    *("ap-northeast-2", "ap-northeast-3"),
]


def network(name: str, region: str = REGION) -> list[dict]:
    """A VPC, a gateway, a route table, a route, 4 subnets, 2 groups and 10 rules."""
    own = {"name": name}
    objects = [
        ec2_object("VPC", name, cidrBlock=CIDR),
        ec2_object("InternetGateway", name, vpcIdRef=own),
        ec2_object("RouteTable", name, vpcIdRef=own),
        ec2_object("Route", name, routeTableIdRef=own, gatewayIdRef=own, destinationCidrBlock="0.0.0.0/0"),
        *(ec2_object("Subnet", f"{name}-{n}", vpcIdRef=own, cidrBlock=cidr) for n, cidr in enumerate(SUBNETS)),
    ]
    for group in (f"{name}-{role}" for role in GROUPS):
        objects.append(ec2_object("SecurityGroup", group, vpcIdRef=own, name=group, description=group))
        rule = {"securityGroupIdRef": {"name": group}, "ipProtocol": "tcp", "cidrIpv4": CIDR}
        for port, direction in RULES:
            kind = f"SecurityGroup{direction}Rule"
            objects.append(ec2_object(kind, f"{group}-{port}", **rule, fromPort=port, toPort=port))
    for obj in objects:
        obj["spec"]["forProvider"]["region"] = region
    return objects


def networks(numbers: range, per_region: int | None = None) -> list[dict]:
    """With `per_region`, each run of that many networks goes to the next region."""
    places = {number: REGIONS[number // per_region % len(REGIONS)] if per_region else REGION for number in numbers}
    return [obj for number, region in places.items() for obj in network(f"net{number}", region)]


def terraform(count: int) -> dict:
    """The `resource` member of a configuration."""
    resources = {}

    def add(type: str, name: str, /, **arguments: object) -> str:
        tags = {} if type == "aws_route" else {"tags": {"name": name}}
        resources.setdefault(type, {})[name] = arguments | tags
        return f"${{{type}.{name}.id}}"

    for name in (f"net{number}" for number in range(count)):
        vpc = add("aws_vpc", name, cidr_block=CIDR)
        gateway, table = add("aws_internet_gateway", name, vpc_id=vpc), add("aws_route_table", name, vpc_id=vpc)
        add("aws_route", name, route_table_id=table, gateway_id=gateway, destination_cidr_block="0.0.0.0/0")
        for n, cidr in enumerate(SUBNETS):
            add("aws_subnet", f"{name}-{n}", vpc_id=vpc, cidr_block=cidr)
        for group in (f"{name}-{role}" for role in GROUPS):
            rule = {"ip_protocol": "tcp", "cidr_ipv4": CIDR}
            rule["security_group_id"] = add("aws_security_group", group, vpc_id=vpc, name=group, description=group)
            for port, direction in RULES:
                type = f"aws_vpc_security_group_{direction.lower()}_rule"
                add(type, f"{group}-{port}", **rule, from_port=port, to_port=port)
    return resources


def _compact(name: str, make, vpc: dict, route: dict, rule) -> list[dict]:
    """For the controllers that keep routes in their table and rules in their group: 9 objects."""
    objects = [make("VPC", name, vpc, None), make("InternetGateway", name, {}, name)]
    objects.append(make("RouteTable", name, route, name))
    objects += [make("Subnet", f"{name}-{n}", {"cidrBlock": cidr}, name) for n, cidr in enumerate(SUBNETS)]
    for group in (f"{name}-{role}" for role in GROUPS):
        ports = {way: [port for port, direction in RULES if direction == way] for way in ("Ingress", "Egress")}
        objects.append(make("SecurityGroup", group, rule(group, ports) | {"description": group}, name))
    return objects


def _permissions(ports: list[int], key: str) -> list[dict]:
    return [{"ipProtocol": "tcp", "fromPort": port, "toPort": port, "ipRanges": [{key: CIDR}]} for port in ports]


def classic(name: str) -> list[dict]:
    def make(kind, name, fields, vpc):
        obj = ec2_object(kind, name, **fields, **({"vpcIdRef": {"name": vpc}} if vpc else {}))
        return obj | {"apiVersion": "ec2.aws.crossplane.io/v1beta1"}

    def rule(group, ports):
        # With no tag it sends an empty tag specification, which EC2 refuses.
        named = {"groupName": group, "tags": [{"key": "Name", "value": group}]}
        return named | {way.lower(): _permissions(ports[way], "cidrIp") for way in ports}

    route = {"routes": [{"destinationCidrBlock": "0.0.0.0/0", "gatewayIdRef": {"name": name}}], "associations": []}
    return _compact(name, make, {"cidrBlock": CIDR}, route, rule)


def ack(name: str) -> list[dict]:
    def make(kind, name, fields, vpc):
        spec = fields | ({"vpcRef": {"from": {"name": vpc}}} if vpc else {})
        metadata = {"name": name, "namespace": "default"}
        return {"apiVersion": "ec2.services.k8s.aws/v1alpha1", "kind": kind, "metadata": metadata, "spec": spec}

    def rule(group, ports):
        return {"name": group} | {f"{way.lower()}Rules": _permissions(ports[way], "cidrIP") for way in ports}

    route = {"routes": [{"destinationCIDRBlock": "0.0.0.0/0", "gatewayRef": {"from": {"name": name}}}]}
    return _compact(name, make, {"cidrBlocks": [CIDR]}, route, rule)
