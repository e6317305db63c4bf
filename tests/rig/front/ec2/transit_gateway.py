"""Transit gateways, their tables, and what is in those."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2 import transit_store as store
from rig.front.ec2.transit_store import ATTACHMENT, GATEWAY, TABLE, Record
from rig.front.hooks import instead

POLICY_TABLE = store.kind(
    "TransitGatewayPolicyTable", "tgw-ptb", "InvalidTransitGatewayPolicyTableId.NotFound", "transit_policy_tables"
)
DEFAULTS = {
    "AmazonSideAsn": 64512,
    "AutoAcceptSharedAttachments": "disable",
    "DefaultRouteTableAssociation": "enable",
    "DefaultRouteTablePropagation": "enable",
    "DnsSupport": "enable",
    "MulticastSupport": "disable",
    "SecurityGroupReferencingSupport": "disable",
    "VpnEcmpSupport": "enable",
    "EncryptionSupport": {"EncryptionState": "disabled"},
}
USES = ("Association", "Propagation")
END = ("TransitGatewayAttachmentId", "ResourceId", "ResourceType")


def _add_table(call: Call, gateway: str, uses: list[str]) -> Record:
    item = {"TransitGatewayId": gateway} | {f"Default{use}RouteTable": use in uses for use in USES}
    return store.add(call, TABLE, "TransitGatewayRouteTableId", item, routes={}, lists={}, propagations={})


@instead("ec2", "CreateTransitGateway")
def create_gateway(call: Call) -> dict:
    options = DEFAULTS | call.params.get("Options", {})
    item = {"OwnerId": call.account, "Description": call.params.get("Description"), "Options": options}
    gateway = store.add(call, GATEWAY, "TransitGatewayId", item)
    gateway.item["TransitGatewayArn"] = f"arn:aws:ec2:{call.region}:{call.account}:transit-gateway/{gateway.id}"
    call.params.pop("TagSpecifications", None)
    if uses := [use for use in USES if options[f"DefaultRouteTable{use}"] == "enable"]:
        table = _add_table(call, gateway.id, uses)
        options |= {f"{use}DefaultRouteTableId": table.id for use in uses}
    return {"TransitGateway": GATEWAY.item(gateway)}


@instead("ec2", "ModifyTransitGateway")
def modify_gateway(call: Call) -> dict:
    gateway = store.available(call, GATEWAY, call.params["TransitGatewayId"])
    given, options = call.params.get("Options", {}), gateway.item["Options"]
    for use in USES:
        switch, table = given.get(f"DefaultRouteTable{use}"), f"{use}DefaultRouteTableId"
        if switch == "enable" and table not in options | given:
            raise AwsError("InvalidParameterCombination", f"{table} is needed to enable a default table")
        if switch == "disable" and table in options:
            TABLE.get(call, options.pop(table)).item[f"Default{use}RouteTable"] = False
    removed = given.pop("RemoveTransitGatewayCidrBlocks", [])
    blocks = [block for block in options.get("TransitGatewayCidrBlocks", []) if block not in removed]
    given["TransitGatewayCidrBlocks"] = blocks + given.pop("AddTransitGatewayCidrBlocks", [])
    if "EncryptionSupport" in given:
        given["EncryptionSupport"] = {"EncryptionState": given["EncryptionSupport"] + "d"}
    options |= given
    gateway.item["Description"] = call.params.get("Description", gateway.item["Description"])
    return {"TransitGateway": GATEWAY.item(gateway)}


@instead("ec2", "DeleteTransitGateway")
def delete_gateway(call: Call) -> dict:
    gateway = store.available(call, GATEWAY, call.params["TransitGatewayId"])
    store.remove(gateway, store.living(call, ATTACHMENT, TransitGatewayId=gateway.id))
    for table in store.living(call, TABLE, TransitGatewayId=gateway.id):
        store.remove(table)
    return {"TransitGateway": GATEWAY.item(gateway)}


@instead("ec2", "CreateTransitGatewayRouteTable")
def create_table(call: Call) -> dict:
    gateway = store.available(call, GATEWAY, call.params["TransitGatewayId"])
    return {"TransitGatewayRouteTable": TABLE.item(_add_table(call, gateway.id, []))}


@instead("ec2", "DeleteTransitGatewayRouteTable")
def delete_table(call: Call) -> dict:
    table = _table(call)
    store.remove(table, _associated(call, table) or table.item["DefaultAssociationRouteTable"])
    return {"TransitGatewayRouteTable": TABLE.item(table)}


@instead("ec2", "CreateTransitGatewayPolicyTable")
def create_policy_table(call: Call) -> dict:
    item = {"TransitGatewayId": store.available(call, GATEWAY, call.params["TransitGatewayId"]).id}
    table = store.add(call, POLICY_TABLE, "TransitGatewayPolicyTableId", item)
    return {"TransitGatewayPolicyTable": POLICY_TABLE.item(table)}


@instead("ec2", "DeleteTransitGatewayPolicyTable")
def delete_policy_table(call: Call) -> None:
    store.remove(store.available(call, POLICY_TABLE, call.params["TransitGatewayPolicyTableId"]))


def _table(call: Call) -> Record:
    return store.live(call, TABLE, call.params["TransitGatewayRouteTableId"])


def _attachment(call: Call) -> Record:
    attachment = store.available(call, ATTACHMENT, call.params["TransitGatewayAttachmentId"])
    if attachment.item["TransitGatewayId"] != _table(call).item["TransitGatewayId"]:
        raise AwsError("InvalidParameterValue", f"{attachment.id} and the table belong to different gateways")
    return attachment


def _end(attachment: Record) -> dict:
    return {member: attachment.item[member] for member in END}


def _associated(call: Call, table: Record) -> list[Record]:
    attachments = store.living(call, ATTACHMENT)
    return [a for a in attachments if a.item.get("Association", {}).get("TransitGatewayRouteTableId") == table.id]


def join_defaults(attachment: Record) -> None:
    """Takes the gateway's owner's record of an attachment that has just become available."""
    ec2 = attachment.ec2_backend
    options = GATEWAY.models(ec2)[attachment.item["TransitGatewayId"]].item["Options"]
    if table := options.get("AssociationDefaultRouteTableId"):
        attachment.item["Association"] = {"TransitGatewayRouteTableId": table, "State": "associated"}
    if table := options.get("PropagationDefaultRouteTableId"):
        TABLE.models(ec2)[table].parts["propagations"][attachment.id] = "enabled"


@instead("ec2", "AssociateTransitGatewayRouteTable")
def associate(call: Call) -> dict:
    attachment = _attachment(call)
    if "Association" in attachment.item:
        raise AwsError("Resource.AlreadyAssociated", f"{attachment.id} is already associated with a route table")
    attachment.item["Association"] = {"TransitGatewayRouteTableId": _table(call).id, "State": "associated"}
    return {"Association": _end(attachment) | attachment.item["Association"]}


@instead("ec2", "DisassociateTransitGatewayRouteTable")
def disassociate(call: Call) -> None:
    if (attachment := _attachment(call)) not in _associated(call, _table(call)):
        raise AwsError("InvalidAssociation.NotFound", f"{attachment.id} is not associated with this table")
    del attachment.item["Association"]


@instead("ec2", "EnableTransitGatewayRouteTablePropagation")
def enable_propagation(call: Call) -> None:
    if (id := _attachment(call).id) in (propagations := _table(call).parts["propagations"]):
        raise AwsError("TransitGatewayRouteTablePropagation.Duplicate", f"{id} propagates to this table already")
    propagations[id] = "enabled"


@instead("ec2", "DisableTransitGatewayRouteTablePropagation")
def disable_propagation(call: Call) -> None:
    if not _table(call).parts["propagations"].pop(_attachment(call).id, None):
        raise AwsError("TransitGatewayRouteTablePropagation.NotFound", "It does not propagate to this table")


BY_ATTACHMENT = {"transit-gateway-attachment-id": lambda item: item["TransitGatewayAttachmentId"]}


@instead("ec2", "GetTransitGatewayRouteTableAssociations")
def list_associations(call: Call) -> dict:
    items = [_end(a) | {"State": a.item["Association"]["State"]} for a in _associated(call, _table(call))]
    return {"Associations": store.filtered(call, items, BY_ATTACHMENT)}


@instead("ec2", "GetTransitGatewayRouteTablePropagations")
def list_propagations(call: Call) -> dict:
    states = _table(call).parts["propagations"]
    items = [_end(a) | {"State": states[a.id]} for a in store.living(call, ATTACHMENT) if a.id in states]
    return {"TransitGatewayRouteTablePropagations": store.filtered(call, items, BY_ATTACHMENT)}


def _put_target(call: Call, entries: dict, key: str, missing: str) -> None:
    """Creates or changes a route or a reference, whose value is its attachment or None."""
    if call.action.startswith("Create") and key in entries:
        raise AwsError("RouteAlreadyExists", f"{key} is in the table already")
    if not call.action.startswith("Create") and key not in entries:
        raise AwsError(missing, f"{key} is not in the table")
    if call.action.startswith("Delete"):
        del entries[key]
    elif call.params.get("Blackhole", False) == ("TransitGatewayAttachmentId" in call.params):
        raise AwsError("InvalidParameterCombination", "Give either an attachment or Blackhole")
    else:
        entries[key] = None if call.params.get("Blackhole") else _attachment(call)


@instead("ec2", "CreateTransitGatewayRoute", "ReplaceTransitGatewayRoute", "DeleteTransitGatewayRoute")
def write_route(call: Call) -> None:
    destination = str(common.network(call.params["DestinationCidrBlock"]))
    _put_target(call, _table(call).parts["routes"], destination, "InvalidRoute.NotFound")


def _route(target: Record | None) -> dict:
    state = target and target.item["State"]
    ends = [_end(target)] if state not in (None, "deleted") else None
    return {
        "Type": "static",
        "State": "active" if state == "available" else "blackhole",
        "TransitGatewayAttachments": ends,
    }


@instead("ec2", "SearchTransitGatewayRoutes")
def search_routes(call: Call) -> dict:
    parts = _table(call).parts
    routes = [{"DestinationCidrBlock": block} | _route(target) for block, target in parts["routes"].items()]
    routes += [{"PrefixListId": id} | _route(target) for id, target in parts["lists"].items()]
    paths = {
        "type": lambda item: item["Type"],
        "route-search.exact-match": lambda item: item.get("DestinationCidrBlock"),
    }
    return {"Routes": store.filtered(call, routes, paths), "AdditionalRoutesAvailable": False}


def _reference(call: Call, id: str, target: Record | None) -> dict:
    return {
        "TransitGatewayRouteTableId": _table(call).id,
        "PrefixListId": id,
        "PrefixListOwnerId": backend.state(call).managed_prefix_lists[id].owner_id,
        "State": "available",
        "Blackhole": not target,
        "TransitGatewayAttachment": target and _end(target),
    }


@instead("ec2", "*TransitGatewayPrefixListReference")
def write_reference(call: Call) -> dict:
    lists, id = _table(call).parts["lists"], common.prefix_list(call, call.params["PrefixListId"]).id
    _put_target(call, lists, id, "InvalidPrefixListID.NotFound")
    return {"TransitGatewayPrefixListReference": _reference(call, id, lists.get(id))}


@instead("ec2", "GetTransitGatewayPrefixListReferences")
def list_references(call: Call) -> dict:
    items = [_reference(call, id, target) for id, target in _table(call).parts["lists"].items()]
    paths = {"prefix-list-id": lambda item: item["PrefixListId"]}
    return {"TransitGatewayPrefixListReferences": store.filtered(call, items, paths)}
