"""Shares, their members and invitations, after RAM's API reference. moto has only the shares, and not their tags."""

import uuid
from dataclasses import dataclass, field

from rig.front.call import AwsError, Call
from rig.front.hooks import instead

MEMBERS = {"principals": "PRINCIPAL", "resourceArns": "RESOURCE"}
SETTINGS = ("name", "allowExternalPrincipals", "resourceShareConfiguration")


@dataclass
class Share:
    shown: dict
    tags: dict[str, str]
    permissions: dict[str, bool]  # whether each is a type's default
    members: dict[tuple[str, str], str] = field(default_factory=dict)  # the status, by type and entity
    invitations: list[dict] = field(default_factory=list)
    failures: list[tuple[str, str]] = field(default_factory=list)  # earlier tries, which are still listed

    def view(self) -> dict:
        return self.shown | {"tags": [{"key": key, "value": value} for key, value in self.tags.items()]}

    def has(self, account: str) -> bool:
        return self.members.get(("PRINCIPAL", account)) == "ASSOCIATED"


def refused(front) -> set[str]:
    """The resources and principals whose associations fail."""
    return front.memory["ram"].setdefault("refused", set())


def shares(call: Call) -> dict[str, Share]:
    return call.front.memory["ram"].setdefault(call.region, {})


def visible(call: Call) -> list[Share]:
    """A share that has been deleted is still listed."""
    own, asked = call.params.get("resourceOwner", "SELF") == "SELF", call.params.get("resourceShareArns", [])
    every = shares(call).items()
    found = {arn: s for arn, s in every if (s.shown["owningAccountId"] == call.account if own else s.has(call.account))}
    if unknown := set(asked) - found.keys():
        raise AwsError("UnknownResourceException", f"ResourceShare {unknown.pop()} could not be found.")
    return [found[arn] for arn in asked or found]


def share(call: Call) -> Share:
    found = shares(call).get(call.params["resourceShareArn"])
    if not found or found.shown["status"] == "DELETED":
        raise AwsError(
            "UnknownResourceException", f"ResourceShare {call.params['resourceShareArn']} could not be found."
        )
    return found


def named_members(call: Call) -> list[tuple[str, str]]:
    return [(type, entity) for name, type in MEMBERS.items() for entity in call.params.get(name, [])]


def invite(call: Call, found: Share, account: str) -> None:
    if not found.shown["allowExternalPrincipals"]:
        raise AwsError(
            "OperationNotPermittedException", "The share does not allow principals outside the organization."
        )
    arn = f"arn:aws:ram:{call.region}:{call.account}:resource-share-invitation/{uuid.uuid4()}"
    parties = {"senderAccountId": call.account, "receiverAccountId": account}
    offer = {
        "resourceShareInvitationArn": arn,
        "resourceShareArn": found.shown["resourceShareArn"],
        "status": "PENDING",
    }
    found.invitations.append(offer | parties)


def add_members(call: Call, found: Share) -> None:
    for type, entity in named_members(call):
        if entity.isdigit():
            invite(call, found, entity)
        elif type == "RESOURCE":
            sort = entity.split(":")[-1].split("/")[0].title().replace("-", "")
            found.permissions.setdefault(f"arn:aws:ram::aws:permission/AWSRAMDefaultPermission{sort}", True)
        if found.members.get((type, entity)) == "FAILED":
            found.failures.append((type, entity))
        found.members[type, entity] = "ASSOCIATING"


@instead("ram", "CreateResourceShare")
def create(call: Call) -> dict:
    arn = f"arn:aws:ram:{call.region}:{call.account}:resource-share/{uuid.uuid4()}"
    shown = {"resourceShareArn": arn, "owningAccountId": call.account, "status": "ACTIVE", "featureSet": "STANDARD"}
    shown |= {"allowExternalPrincipals": True} | {name: call.params[name] for name in SETTINGS if name in call.params}
    tags = {tag["key"]: tag["value"] for tag in call.params.get("tags", [])}
    found = Share(shown, tags, {each: "Default" in each for each in call.params.get("permissionArns", [])})
    add_members(call, found)
    shares(call)[arn] = found
    return {"resourceShare": found.view()}


@instead("ram", "GetResourceShares")
def get_shares(call: Call) -> dict:
    found = [s for s in visible(call) if call.params.get("resourceShareStatus") in (None, s.shown["status"])]
    for test in call.params.get("tagFilters", []):
        found = [each for each in found if each.tags.get(test["tagKey"]) in test["tagValues"]]
    return {"resourceShares": [each.view() for each in found]}


@instead("ram", "UpdateResourceShare")
def update(call: Call) -> dict:
    share(call).shown |= {name: call.params[name] for name in SETTINGS if name in call.params}
    return {"resourceShare": share(call).view()}


@instead("ram", "DeleteResourceShare")
def delete(call: Call) -> dict:
    found = share(call)
    found.shown["status"], found.members, found.invitations = (
        "DELETED",
        dict.fromkeys(found.members, "DISASSOCIATED"),
        [],
    )
    return {"returnValue": True}


@instead("ram", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    tags = share(call).tags | {tag["key"]: tag["value"] for tag in call.params.get("tags", [])}
    share(call).tags = {key: value for key, value in tags.items() if key not in call.params.get("tagKeys", [])}
    return {}


@instead("ram", "ListResourceSharePermissions")
def list_permissions(call: Call) -> dict:
    return {
        "permissions": [{"arn": arn, "isResourceTypeDefault": usual} for arn, usual in share(call).permissions.items()]
    }


@instead("ram", "AssociateResourceShare")
def associate(call: Call) -> dict:
    add_members(call, share(call))
    return {}


@instead("ram", "DisassociateResourceShare")
def disassociate(call: Call) -> dict:
    found = share(call)
    fixed = any(":subnet/" in entity and status != "DISASSOCIATED" for (_, entity), status in found.members.items())
    if fixed and found.shown["owningAccountId"] != call.account:
        raise AwsError("OperationNotPermittedException", "You cannot leave a share that has resources of that type.")
    for member in named_members(call):
        found.members[member] = "DISASSOCIATED"
        found.invitations = [each for each in found.invitations if each["receiverAccountId"] != member[1]]
    return {}


@instead("ram", "GetResourceShareAssociations")
def get_associations(call: Call) -> dict:
    """ASSOCIATING is seen once, or for an account until that accepts."""
    items, only = [], call.params.get("principal") or call.params.get("resourceArn")
    for found in visible(call):
        for (type, entity), status in [*((each, "FAILED") for each in found.failures), *found.members.items()]:
            if type == call.params["associationType"] and only in (None, entity):
                item = {"associationType": type, "associatedEntity": entity, "status": status}
                item["statusMessage"] = "It cannot be shared." if status == "FAILED" else None
                items.append(item | {"resourceShareArn": found.shown["resourceShareArn"]})
                if status == "ASSOCIATING" and not entity.isdigit():
                    found.members[type, entity] = "FAILED" if entity in refused(call.front) else "ASSOCIATED"
    return {"resourceShareAssociations": items}


def invitations(call: Call) -> list[dict]:
    return [each for s in shares(call).values() for each in s.invitations if each["receiverAccountId"] == call.account]


@instead("ram", "GetResourceShareInvitations")
def get_invitations(call: Call) -> dict:
    filters = {
        name: call.params[f"{name}s"]
        for name in ("resourceShareArn", "resourceShareInvitationArn")
        if f"{name}s" in call.params
    }
    found = [each for each in invitations(call) if all(each[name] in values for name, values in filters.items())]
    return {"resourceShareInvitations": [dict(each) for each in found]}


@instead("ram", "AcceptResourceShareInvitation")
def accept(call: Call) -> dict:
    arn = call.params["resourceShareInvitationArn"]
    found = next((each for each in invitations(call) if each["resourceShareInvitationArn"] == arn), None)
    if not found:
        raise AwsError("ResourceShareInvitationArnNotFoundException", f"{arn} could not be found.")
    if found["status"] == "ACCEPTED":
        raise AwsError("ResourceShareInvitationAlreadyAcceptedException", f"{arn} has been accepted.")
    found["status"] = "ACCEPTED"
    shares(call)[found["resourceShareArn"]].members["PRINCIPAL", call.account] = "ASSOCIATED"
    return {"resourceShareInvitation": dict(found)}


@instead("ram", "ListResources")
def list_resources(call: Call) -> dict:
    members = [(member, status) for found in visible(call) for member, status in found.members.items()]
    return {
        "resources": [
            {"arn": arn} for (type, arn), status in members if type == "RESOURCE" and status != "DISASSOCIATED"
        ]
    }
