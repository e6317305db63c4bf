"""Judges a run from the users' record, the calls that AWS executed and what boto3 finds. Bindings play no part."""

import zlib
from collections import Counter

from chaos.workload import Wish, Workload
from rig.front.call import Call, leaves
from rig.inventory import inventory, tags_of
from rig.kube import describe
from rig.managed import external_name

CREATES = ("Create*", "Authorize*", "AssociateRouteTable")
DELETES = ("Delete[VSIR]*", "Revoke*", "DisassociateRouteTable")
SHOWN = {
    "mapPublicIpOnLaunch": "MapPublicIpOnLaunch",
    "toPort": "ToPort",
    "cidrBlock": "CidrBlock",
    "destinationCidrBlock": "DestinationCidrBlock",
}


def route_id(call: Call) -> str:
    return f"r-{call.params['RouteTableId']}{zlib.crc32(call.params['DestinationCidrBlock'].encode())}"


class Audit:
    def __init__(self, workload: Workload):
        self.workload, self.aws, self.kube = workload, workload.aws, workload.kube

    def executed(self, actions: tuple[str, ...]) -> list[Call]:
        return [call for call in self.aws.writes(executed=True) if any(map(call.matches, actions))]

    def births(self) -> list[tuple[str, Wish]]:
        """The id of each resource that was ever made, and the object that it was made for."""
        wishes = {(wish.kind.lower(), wish.name): wish for wish in self.workload.wishes}
        births: list[tuple[str, Wish]] = []
        for call in self.executed(CREATES):
            owners = dict(births)
            if call.action == "CreateRoute":
                network = owners[call.params["RouteTableId"]].name
                name = self.workload.destinations[network, call.params["DestinationCidrBlock"]]
                births.append((route_id(call), wishes["route", name]))
            elif call.action == "AssociateRouteTable":
                name = owners[call.params["SubnetId"]].name
                births.append((call.result["AssociationId"], wishes["routetableassociation", name]))
            elif call.action != "CreateTags":
                tags = tags_of(call.params["TagSpecifications"][0])
                wish = wishes[tags["crossplane-kind"].partition(".")[0], tags["crossplane-name"]]
                prefix = {"VPC": "vpc-", "Subnet": "subnet-", "InternetGateway": "igw-", "RouteTable": "rtb-"}
                prefix = (prefix | {"SecurityGroup": "sg-"}).get(wish.kind, "sgr-")
                births.append((next(id for id in leaves(call.result) if str(id).startswith(prefix)), wish))
        return births

    def duplicates(self) -> list[str]:
        """Counts every create, so a twin that was cleared away later is still found."""
        counts = Counter((wish.kind, wish.name, wish.replacements) for _, wish in self.births())
        return [f"duplicate: {kind}/{name} was made {n} times" for (kind, name, r), n in counts.items() if n > r + 1]

    def wrong_deletes(self) -> list[str]:
        owners, findings = dict(self.births()), []
        for call in self.executed(DELETES):
            if call.action == "DeleteRoute":
                target = route_id(call)
            elif call.action.startswith("Revoke"):
                if (
                    not (target := next(iter(call.params.get("SecurityGroupRuleIds", [])), None))
                    or target not in owners
                ):
                    continue  # the egress rule that AWS gives a new group
            else:
                [target] = leaves(call.params)
            wish = owners.get(target)
            if wish and call.params.get("DestinationCidrBlock") != wish.spec.get("destinationCidrBlock"):
                continue  # a route that was replaced
            if not (wish and wish.deleted and wish.deleted <= call.time):
                findings.append(f"wrong delete: {call.action} of {target}")
        return findings

    def stuck(self) -> list[str]:
        live = {kind: self.kube.list(kind) for kind in {wish.kind for wish in self.workload.wishes}}
        objects = {(kind, obj["metadata"]["name"]): obj for kind, listed in live.items() for obj in listed}
        findings = []
        for wish in self.workload.wishes:
            obj = objects.get((wish.kind, wish.name))
            if obj if wish.deleted else not self.kube.is_ready(obj):
                findings.append(f"stuck: {describe(obj or wish.obj)}")
        return findings

    def differences(self) -> list[str]:
        """AWS must hold what the live objects ask for and the bystanders, and nothing else."""
        found = {id: item for items in inventory(self.aws).values() for id, item in items.items()}
        findings = [f"wrong delete: {id} is gone" for id in self.workload.bystanders if not found.pop(id, None)]
        owners = dict(self.births())
        for wish in self.workload.wishes:
            if wish.deleted or wish.keeps:
                continue
            id = external_name(self.kube.get(wish.obj))
            if not (item := found.pop(id, None)) or owners.get(id) is not wish:
                findings.append(f"lost: {wish.kind}/{wish.name} names {id}, which is not its resource")
                continue
            wrong = [field for field, shown in SHOWN.items() if field in wish.spec and item[shown] != wish.spec[field]]
            if wrong or not wish.spec.get("tags", {}).items() <= tags_of(item).items():
                findings.append(f"stuck: {wish.kind}/{wish.name} differs from AWS in {wrong or 'tags'}")
        return findings + [f"leak: {id}" for id in found]
