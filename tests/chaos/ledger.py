"""Replays the writes that AWS received, to learn who made each resource and what each write reached."""

import re
import zlib
from dataclasses import dataclass

from chaos.users import Users, Wish
from rig.front.call import Call, leaves
from rig.inventory import tags_of

EC2_ID = re.compile(r"(vpc|subnet|igw|rtb|rtbassoc|sg|sgr)-[0-9a-f]+")
EC2_CREATES = {
    "CreateVpc": "vpc",
    "CreateSubnet": "subnet",
    "CreateInternetGateway": "igw",
    "CreateRouteTable": "rtb",
    "AssociateRouteTable": "rtbassoc",
    "CreateSecurityGroup": "sg",
    "AuthorizeSecurityGroupIngress": "sgr",
    "AuthorizeSecurityGroupEgress": "sgr",
}
# The kind that each of these makes, and the action that deletes it.
NAMED_CREATES = {
    "CreateRole": ("Role", "DeleteRole"),
    "AttachRolePolicy": ("RolePolicyAttachment", "DetachRolePolicy"),
    "CreateBucket": ("Bucket", "DeleteBucket"),
    "CreateQueue": ("Queue", "DeleteQueue"),
    "CreateLogGroup": ("Group", "DeleteLogGroup"),
    "CreateTable": ("Table", "DeleteTable"),
    "CreateDBInstance": ("Instance", "DeleteDBInstance"),
    "CreateSecret": ("Secret", "DeleteSecret"),
}
CREATES = {*EC2_CREATES, *NAMED_CREATES, "CreateRoute", "CreateAccessKey"}
DELETES = {
    *(f"Delete{noun}" for noun in ("Vpc", "Subnet", "InternetGateway", "RouteTable", "Route", "SecurityGroup")),
    *("DisassociateRouteTable", "RevokeSecurityGroupIngress", "RevokeSecurityGroupEgress", "DeleteAccessKey"),
    *(delete for _, delete in NAMED_CREATES.values()),
}
NAMING_PARAMETERS = (
    *("RoleName", "UserName", "Bucket", "QueueName", "QueueUrl", "logGroupName", "logGroupIdentifier", "TableName"),
    *("DBInstanceIdentifier", "Name", "SecretId", "ResourceArn", "resourceArn", "ResourceName"),
)


@dataclass
class Resource:
    id: str
    wish: Wish | None  # the object that it was made for; none if boto3 made it
    birth: Call
    death: Call | None = None


def name_in(call: Call) -> str:
    """The name of the resource that a call outside EC2 is about, out of a name, a URL or an ARN."""
    [spelling] = [call.params[name] for name in NAMING_PARAMETERS if name in call.params]
    return re.split("[:/]", spelling)[-1].partition("-")[0]  # a secret's ARN ends in a dash and six characters


def _ec2_ids(tree: object) -> list[str]:
    return [leaf for leaf in leaves(tree) if EC2_ID.fullmatch(str(leaf))]


def _subject(call: Call) -> str | None:
    """What an executed create made, or what a delete is aimed at."""
    params = call.params
    if call.action in ("CreateRoute", "DeleteRoute"):
        return f"r-{params['RouteTableId']}{zlib.crc32(params['DestinationCidrBlock'].encode())}"
    if call.action in EC2_CREATES:
        return next(id for id in _ec2_ids(call.result) if id.startswith(EC2_CREATES[call.action] + "-"))
    if call.action.startswith("Revoke"):
        return next(iter(params.get("SecurityGroupRuleIds", [])), None)
    if call.service == "ec2":
        return _ec2_ids(params)[0]
    if call.action.endswith("AccessKey"):
        return params.get("AccessKeyId") or call.result["AccessKey"]["AccessKeyId"]
    return f"{name_in(call)}/{params['PolicyArn']}" if "PolicyArn" in params else name_in(call)


class Ledger:
    def __init__(self, users: Users):
        self._users = users
        self._wishes = {(wish.kind.lower(), wish.name): wish for wish in users.wishes}
        self.latest: dict[str, Resource] = {}
        self.births: list[Resource] = []  # those that trimtab made
        self.reached: list[tuple[Call, Resource]] = []  # by trimtab's writes, whether AWS let them through or not
        self.deletes: list[tuple[Call, Resource]] = []  # the same, for what they would delete
        for call in users.aws.writes(own=True):
            self._enter(call)

    def alive(self) -> list[Resource]:
        return [resource for resource in self.latest.values() if not resource.death]

    def _living(self, id: str | None) -> Resource | None:
        return resource if (resource := self.latest.get(id)) and not resource.death else None

    def _enter(self, call: Call) -> None:
        # That a name is taken may be learnt from a create that AWS refuses.
        if not call.own and (call.executed or call.action not in NAMED_CREATES):
            ids = _ec2_ids(call.params) if call.service == "ec2" else [call.params.get("AccessKeyId") or name_in(call)]
            self.reached += [(call, resource) for resource in filter(None, map(self._living, ids))]
        if call.action in DELETES and (resource := self._living(_subject(call))):
            self.deletes += [] if call.own else [(call, resource)]
            resource.death = call if call.executed else None
        if call.action in CREATES and call.executed and not self._living(id := _subject(call)):
            self.latest[id] = Resource(id, None if call.own else self._asker(call), call)
            self.births += [] if call.own else [self.latest[id]]

    def _asker(self, call: Call) -> Wish:
        if call.action == "CreateRoute":
            network = self.latest[call.params["RouteTableId"]].wish.name
            return self._wishes["route", self._users.destinations[network, call.params["DestinationCidrBlock"]]]
        if call.action == "AssociateRouteTable":
            return self._wishes["routetableassociation", self.latest[call.params["SubnetId"]].wish.name]
        if call.action == "CreateAccessKey":
            return self._wishes["accesskey", name_in(call)]
        if call.action in NAMED_CREATES:
            return self._wishes[NAMED_CREATES[call.action][0].lower(), name_in(call)]
        tags = tags_of(call.params["TagSpecifications"][0])
        return self._wishes[tags["crossplane-kind"].partition(".")[0], tags["crossplane-name"]]
