"""Users who build, edit and delete networks."""

import itertools
import random
import time
from dataclasses import dataclass, field

from chaos.users import Users, Wish
from rig.managed import EXTERNAL_NAME, ec2_object

MOST_NETWORKS = 4


@dataclass
class Network:
    name: str
    members: list[Wish] = field(default_factory=list)
    numbers: itertools.count = field(default_factory=lambda: itertools.count(1))

    def live(self, *kinds: str) -> list[Wish]:
        return [wish for wish in self.members if not wish.deleted and (not kinds or wish.kind in kinds)]


class Networks:
    def __init__(self, users: Users, seed: int):
        self.users = users
        self.random = random.Random(f"workload {seed}")
        self.networks: list[Network] = []
        self.steps = 0
        self._names = itertools.count()

    def step(self) -> None:
        self.steps += 1
        if len(self.networks) < 2:
            return self.add_network()
        network = self.random.choice(self.networks)
        choices = {self.add_leaf: 6, self.edit: 6, self.move_route: 2, self.delete_leaf: 4, self.visit: 1}
        choices |= {self.renew_network: 1}
        [action] = self.random.choices(list(choices), list(choices.values()))
        return action(network)

    def apply(self, obj: dict, network: Network) -> None:
        network.members.append(self.users.apply(obj))

    def add_network(self) -> None:
        self.networks.append(network := Network(f"n{next(self._names)}"))
        own = {"name": network.name}
        objects = [
            ec2_object("VPC", network.name, cidrBlock="10.0.0.0/16"),
            ec2_object("InternetGateway", network.name, vpcIdRef=own),
            ec2_object("RouteTable", network.name, vpcIdRef=own),
            ec2_object("SecurityGroup", network.name, vpcIdRef=own, name=network.name, description="chaos"),
        ]
        self.random.shuffle(objects)
        for obj in objects:
            self.apply(obj, network)
        for _ in range(3):
            self.add_leaf(network)

    def renew_network(self, network: Network) -> None:
        if len(self.networks) < MOST_NETWORKS and self.random.random() < 0.5:
            return self.add_network()
        members = network.live()
        self.random.shuffle(members)
        if self.users.delete_together(members):
            self.networks.remove(network)
        return None

    def add_leaf(self, network: Network) -> None:
        n, own = next(network.numbers), {"name": network.name}
        name = f"{network.name}-{n}"
        if n > 250:
            return
        rule = {"securityGroupIdRef": own, "ipProtocol": "tcp", "fromPort": n, "toPort": n, "cidrIpv4": "10.0.0.0/8"}
        route = {"routeTableIdRef": own, "gatewayIdRef": own, "destinationCidrBlock": f"172.16.{n}.0/24"}
        subnet = ec2_object("Subnet", name, vpcIdRef=own, cidrBlock=f"10.0.{n}.0/24")
        sorts = [
            [subnet],
            [ec2_object("RouteTableAssociation", name, subnetIdRef={"name": name}, routeTableIdRef=own), subnet],
            [ec2_object("Route", name, **route)],
            [ec2_object("RouteTable", name, vpcIdRef=own)],
            [ec2_object("SecurityGroupIngressRule", name, **rule)],
            [ec2_object("SecurityGroupEgressRule", name, **rule)],
        ]
        self.users.destinations[network.name, route["destinationCidrBlock"]] = name
        for obj in self.random.choice(sorts):
            self.apply(obj, network)

    def delete_leaf(self, network: Network) -> None:
        if names := [wish.name for wish in network.live() if wish.name != network.name]:
            chosen = self.random.choice(names)
            self.users.delete_together([wish for wish in network.live() if wish.name == chosen])

    def edit(self, network: Network) -> None:
        wish = self.random.choice(network.live("VPC", "Subnet", "RouteTable", "SecurityGroupIngressRule"))
        fields = {"tags": {"step": str(self.steps)}}
        if wish.kind == "Subnet":
            fields["mapPublicIpOnLaunch"] = not wish.spec.get("mapPublicIpOnLaunch")
        if wish.kind == "SecurityGroupIngressRule":
            fields["toPort"] = wish.spec["toPort"] + 1
        self.users.change(wish, **fields)

    def move_route(self, network: Network) -> None:
        if (routes := network.live("Route")) and (n := next(network.numbers)) <= 250:
            wish = self.random.choice(routes)
            wish.remakes += 1
            self.users.destinations[network.name, f"172.16.{n}.0/24"] = wish.name
            self.users.change(wish, destinationCidrBlock=f"172.16.{n}.0/24")

    def visit(self, _: Network) -> None:
        """Imports somebody's VPC without the right to delete it, and drops the last such object."""
        self.users.delete_together([wish for wish in self.users.live() if wish.keeps])
        id = self.users.aws.client("ec2").create_vpc(CidrBlock="10.9.0.0/16")["Vpc"]["VpcId"]
        obj = ec2_object("VPC", f"visitor{next(self._names)}", cidrBlock="10.9.0.0/16")
        obj["metadata"]["annotations"] = {EXTERNAL_NAME: id}
        obj["spec"] |= self.random.choice([{"deletionPolicy": "Orphan"}, {"managementPolicies": ["Observe"]}])
        since, wish = time.monotonic(), self.users.apply(obj, keeps=True)
        if "deletionPolicy" in obj["spec"]:
            self.users.grants[id] = (since, wish)
