"""Network ACLs. moto lacks their filter by id, and checks no entry."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before

LAST_RULE = 32766


def _is_true(value) -> bool:
    return str(value).lower() == "true"


def _pair(**values) -> dict | None:
    return None if None in values.values() else {name: int(value) for name, value in values.items()}


def _view(acl) -> dict:
    return {
        "NetworkAclId": acl.id,
        "OwnerId": acl.owner_id,
        "VpcId": acl.vpc_id,
        "IsDefault": _is_true(acl.default),
        "Associations": [
            {"NetworkAclAssociationId": id, "NetworkAclId": acl.id, "SubnetId": association.subnet_id}
            for id, association in acl.associations.items()
        ],
        "Entries": [
            {
                "RuleNumber": int(entry.rule_number),
                "Egress": _is_true(entry.egress),
                "Protocol": entry.protocol,
                "RuleAction": entry.rule_action,
                "CidrBlock": entry.cidr_block,
                "Ipv6CidrBlock": entry.ipv6_cidr_block,
                "PortRange": _pair(From=entry.port_range_from, To=entry.port_range_to),
                "IcmpTypeCode": _pair(Type=entry.icmp_type, Code=entry.icmp_code),
            }
            for entry in acl.network_acl_entries
        ],
    }


ACL = Kind(
    "NetworkAcl",
    "acl",
    "InvalidNetworkAclID.NotFound",
    models=lambda ec2: ec2.network_acls,
    view=_view,
    filters={
        "network-acl-id": "NetworkAclId",
        "vpc-id": "VpcId",
        "default": "IsDefault",
        "entry.egress": "Entries.Egress",
        "entry.rule-number": "Entries.RuleNumber",
        "association.subnet-id": "Associations.SubnetId",
    },
)
lag.creates("ec2", "CreateNetworkAcl", "result.NetworkAcl.NetworkAclId", ACL.not_found)


@before("ec2", "CreateNetworkAclEntry", "ReplaceNetworkAclEntry")
def check_entry(call: Call) -> None:
    params, protocol = call.params, call.params["Protocol"]
    if not 1 <= params["RuleNumber"] <= LAST_RULE or not protocol.lstrip("-").isdigit():
        raise AwsError("InvalidParameterValue", "The rule number or the protocol number is not valid.")
    common.exactly_one(params, ("CidrBlock", "Ipv6CidrBlock"))
    common.normalise_cidr(params, "CidrBlock", 4)
    ipv6 = common.normalise_cidr(params, "Ipv6CidrBlock", 6)
    needs = {"PortRange": protocol in ("6", "17"), "IcmpTypeCode": protocol == "1" or (protocol == "58" and ipv6)}
    for name, needed in needs.items():
        if needed and len(params.get(name, ())) < 2:
            raise AwsError("MissingParameter", f"The protocol {protocol} needs {name}.")
        if not needed:
            params.pop(name, None)


@after("ec2", "CreateNetworkAclEntry", "ReplaceNetworkAclEntry")
def keep_icmp(call: Call, result: dict) -> None:
    entry, icmp = (
        ACL.get(call, call.params["NetworkAclId"]).network_acl_entries[-1],
        call.params.get("IcmpTypeCode", {}),
    )
    entry.icmp_type, entry.icmp_code = icmp.get("Type"), icmp.get("Code")


@before("ec2", "ReplaceNetworkAclEntry", "DeleteNetworkAclEntry")
def find_entry(call: Call) -> None:
    entries = _view(ACL.get(call, call.params["NetworkAclId"]))["Entries"]
    if not any(all(entry[name] == call.params[name] for name in ("RuleNumber", "Egress")) for entry in entries):
        raise AwsError("InvalidNetworkAclEntry.NotFound", f"There is no entry {call.params['RuleNumber']}.")


@before("ec2", "ReplaceNetworkAclAssociation")
def find_association(call: Call) -> None:
    acl, id = ACL.get(call, call.params["NetworkAclId"]), call.params["AssociationId"]
    if not any(
        id in other.associations for other in backend.state(call).network_acls.values() if other.vpc_id == acl.vpc_id
    ):
        raise AwsError("InvalidAssociationID.NotFound", f"The association ID '{id}' does not exist")


@before("ec2", "DeleteNetworkAcl")
def refuse_default(call: Call) -> None:
    if _is_true(ACL.get(call, call.params["NetworkAclId"]).default):
        raise AwsError("InvalidParameterValue", "A default network ACL cannot be deleted.")
