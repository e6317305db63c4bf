"""Security group rules. moto's objects hold them, but every call that changes one is answered here."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from moto.ec2.models.security_groups import SecurityGroupRule

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, tags
from rig.front.ec2.kinds import BY_PREFIX, Kind
from rig.front.hooks import before, instead

MAX_RULES = 60  # for each direction and address family
PROTOCOL_NAMES = {"all": "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}
PROTOCOLS_WITH_PORTS = ("tcp", "udp", "icmp", "icmpv6")

# A rule's member for each type of source -> the list and member that hold the same in an IpPermission.
SOURCES = {
    "CidrIpv4": ("IpRanges", "CidrIp"),
    "CidrIpv6": ("Ipv6Ranges", "CidrIpv6"),
    "PrefixListId": ("PrefixListIds", "PrefixListId"),
    "ReferencedGroupId": ("UserIdGroupPairs", "GroupId"),
}


@dataclass(frozen=True)
class Spec:
    """A rule in EC2's normal form. Two that are equal are duplicates."""

    protocol: str
    from_port: int
    to_port: int
    source_type: str
    source: str
    description: str | None = field(default=None, compare=False)


def add(group, spec: Spec, *, egress: bool) -> SecurityGroupRule:
    rule = SecurityGroupRule(group.ec2_backend, "-1", group.id, None, None, None, is_egress=egress)
    _store(rule, spec)
    (group.egress_rules if egress else group.ingress_rules).append(rule)
    return rule


def permissions(rules: list[SecurityGroupRule]) -> list[dict]:
    """The rules as DescribeSecurityGroups shows them: grouped by protocol and ports."""
    grouped: dict[tuple, dict] = {}
    for rule in rules:
        spec = _load(rule)
        ports = {"FromPort": spec.from_port, "ToPort": spec.to_port} if spec.protocol in PROTOCOLS_WITH_PORTS else {}
        blank = {"IpProtocol": spec.protocol, **ports, **{name: [] for name, _ in SOURCES.values()}}
        name, member = SOURCES[spec.source_type]
        owner = {"UserId": rule.owner_id} if member == "GroupId" else {}
        entry = {member: spec.source, "Description": spec.description, **owner}
        grouped.setdefault((spec.protocol, *ports.values()), blank)[name].append(entry)
    return list(grouped.values())


def group_of(call: Call):
    """The group that a call names, by id or, in the default VPC, by name."""
    ec2 = backend.state(call)
    if common.exactly_one(call.params, ("GroupId", "GroupName")) == "GroupId":
        return BY_PREFIX["sg"].get(call, call.params["GroupId"])
    if group := ec2.get_security_group_from_name(call.params["GroupName"], ec2.default_vpc.id):
        return group
    raise BY_PREFIX["sg"].missing(call.params["GroupName"])


def _store(rule: SecurityGroupRule, spec: Spec) -> None:
    rule.ip_protocol, rule.from_port, rule.to_port = spec.protocol, spec.from_port, spec.to_port
    rule.ip_range = {SOURCES[spec.source_type][1]: spec.source} if spec.source_type.startswith("Cidr") else {}
    rule.source_group = {"GroupId": spec.source} if spec.source_type == "ReferencedGroupId" else {}
    rule.prefix_list_id = spec.source if spec.source_type == "PrefixListId" else None
    backend.extras(rule)["description"] = spec.description


def _load(rule: SecurityGroupRule) -> Spec:
    values = (rule.cidr_ipv4, rule.cidr_ipv6, rule.prefix_list_id, rule.source_group.get("GroupId"))
    source = next((name, value) for name, value in zip(SOURCES, values, strict=True) if value)
    ports = (-1 if port is None else port for port in (rule.from_port, rule.to_port))
    return Spec(rule.ip_protocol, *ports, *source, backend.extras(rule).get("description"))


def _view(rule: SecurityGroupRule) -> dict:
    spec, ec2 = _load(rule), rule.ec2_backend
    scope = f"arn:{ec2.partition}:ec2:{ec2.region_name}:{rule.owner_id}"
    source = {spec.source_type: spec.source}
    if spec.source_type == "ReferencedGroupId":
        source = {"ReferencedGroupInfo": {"GroupId": spec.source, "UserId": rule.owner_id}}
    return {
        "SecurityGroupRuleId": rule.id,
        "SecurityGroupRuleArn": f"{scope}:security-group-rule/{rule.id}",
        "GroupId": rule.group_id,
        "GroupOwnerId": rule.owner_id,
        "IsEgress": rule.is_egress,
        "IpProtocol": spec.protocol,
        "FromPort": spec.from_port,
        "ToPort": spec.to_port,
        "Description": spec.description,
        **source,
    }


RULE = Kind(
    "SecurityGroupRule",
    "sgr",
    "InvalidSecurityGroupRuleId.NotFound",
    models=lambda ec2: {
        rule.id: rule
        for groups in ec2.groups.values()
        for group in groups.values()
        for rule in group.ingress_rules + group.egress_rules
    },
    view=_view,
    filters={"security-group-rule-id": "SecurityGroupRuleId", "group-id": "GroupId"},
)
for _action in ("AuthorizeSecurityGroupIngress", "AuthorizeSecurityGroupEgress"):
    lag.creates("ec2", _action, "result.SecurityGroupRules[].SecurityGroupRuleId", RULE.not_found)


@before("ec2", "DescribeSecurityGroupRules")
def check_group_filter(call: Call) -> None:
    """Unlike other filters, this one refuses a value that is not shaped like an id."""
    for id in call.filters.get("group-id", []):
        if not re.fullmatch(r"sg-[0-9a-f]{8,17}", id):
            raise AwsError("InvalidGroupId.Malformed", f"The security group ID '{id}' is malformed")


@instead("ec2", "AuthorizeSecurityGroupIngress", "AuthorizeSecurityGroupEgress")
def authorize(call: Call) -> dict:
    group, egress, rules = _side(call)
    specs = _requested(call)
    for spec in specs:
        _check_source(call, group, spec)
    _check_together([*map(_load, rules), *specs])
    added = [add(group, spec, egress=egress) for spec in specs]
    for rule in added:
        rule.add_tags(tags.requested(call))
    return {"Return": True, "SecurityGroupRules": list(map(RULE.item, added))}


@instead("ec2", "RevokeSecurityGroupIngress", "RevokeSecurityGroupEgress")
def revoke(call: Call) -> dict:
    _, _, rules = _side(call)
    if "SecurityGroupRuleIds" in call.params:
        common.exactly_one(call.params, ("SecurityGroupRuleIds", "IpPermissions"))
        doomed = {_by_id(rules, id).id for id in call.params["SecurityGroupRuleIds"]}
    else:
        doomed = {_by_content(rules, spec).id for spec in _requested(call)}
    rules[:] = [rule for rule in rules if rule.id not in doomed]
    return {"Return": True}


@instead("ec2", "ModifySecurityGroupRules")
def modify(call: Call) -> dict:
    """Each rule is replaced as a whole, so a description that is not sent is removed."""
    group, changes = group_of(call), {}
    for update in call.params["SecurityGroupRules"]:
        rule = _by_id(group.ingress_rules + group.egress_rules, update["SecurityGroupRuleId"])
        wanted = update.get("SecurityGroupRule", {})
        source_type = common.exactly_one(wanted, SOURCES)
        if source_type != _load(rule).source_type:
            raise AwsError("InvalidParameterValue", f"Invalid rule type for '{rule.id}': its source type is fixed.")
        spec = changes[rule.id] = _spec(wanted, source_type, wanted[source_type], wanted.get("Description"))
        if spec.protocol == "-1" and {wanted.get("FromPort", -1), wanted.get("ToPort", -1)} != {-1}:
            raise AwsError("InvalidParameterValue", "You may not specify all protocols and specific ports.")
        _check_source(call, group, spec)
    for rules in (group.ingress_rules, group.egress_rules):
        _check_together([changes.get(rule.id) or _load(rule) for rule in rules])
    for id, spec in changes.items():
        _store(group.get_rule(id), spec)
    return {"Return": True}


@instead("ec2", "UpdateSecurityGroupRuleDescriptionsIngress", "UpdateSecurityGroupRuleDescriptionsEgress")
def redescribe(call: Call) -> dict:
    _, _, rules = _side(call)
    if common.exactly_one(call.params, ("IpPermissions", "SecurityGroupRuleDescriptions")) == "IpPermissions":
        changes = [(_by_content(rules, spec), spec.description) for spec in _requested(call)]
    else:
        entries = call.params["SecurityGroupRuleDescriptions"]
        changes = [(_by_id(rules, entry.get("SecurityGroupRuleId")), entry.get("Description")) for entry in entries]
    for _, description in changes:
        common.check_text(description or "", "rule description")
    for rule, description in changes:
        _store(rule, replace(_load(rule), description=description or None))
    return {"Return": True}


def _side(call: Call) -> tuple:
    """The call's group, whether it is about egress, and moto's own list of the rules in that direction."""
    group, egress = group_of(call), call.action.endswith("Egress")
    return group, egress, group.egress_rules if egress else group.ingress_rules


def _by_id(rules: list[SecurityGroupRule], id: str) -> SecurityGroupRule:
    for rule in rules:
        if rule.id == id:
            return rule
    raise RULE.missing(id)


def _by_content(rules: list[SecurityGroupRule], spec: Spec) -> SecurityGroupRule:
    for rule in rules:
        if _load(rule) == spec:
            return rule
    raise AwsError("InvalidPermission.NotFound", "The specified rule does not exist in this security group.")


def _requested(call: Call) -> list[Spec]:
    params = call.params
    if "CidrIp" in params and call.action.endswith("Egress"):
        raise AwsError("UnknownParameter", "The parameter CidrIp is not recognized; egress rules go in IpPermissions")
    if common.exactly_one(params, ("IpPermissions", "CidrIp")) == "CidrIp":
        return [_spec(params, "CidrIpv4", params["CidrIp"], None)]
    specs = []
    for permission in params["IpPermissions"]:
        found = [
            _spec(permission, source_type, entry.get(member, ""), entry.get("Description"))
            for source_type, (name, member) in SOURCES.items()
            for entry in permission.get(name, [])
        ]
        if not found:
            raise AwsError("MissingParameter", "A permission needs a CIDR block, a prefix list or a security group.")
        specs += found
    return specs


def _spec(fields: dict, source_type: str, source: str, description: str | None) -> Spec:
    common.check_text(description or "", "rule description")
    if source_type.startswith("Cidr"):
        source = str(common.network(source, int(source_type[-1]), source_type))
    given = fields.get("IpProtocol", "null").lower()
    protocol = PROTOCOL_NAMES.get(given, given)
    if protocol not in ("-1", *PROTOCOLS_WITH_PORTS) and not (protocol.isdecimal() and int(protocol) <= 255):
        raise AwsError("InvalidParameterValue", f"Invalid value '{given}' for IP protocol. Unknown protocol.")
    ports = _ports(protocol, fields.get("FromPort"), fields.get("ToPort"))
    return Spec(protocol, *ports, source_type, source, description or None)


def _ports(protocol: str, low: int | None, high: int | None) -> tuple[int, int]:
    """For ICMP the two are a type and a code."""
    if protocol not in PROTOCOLS_WITH_PORTS or (protocol == "icmpv6" and low is None and high is None):
        return -1, -1
    if low is None or high is None:
        raise AwsError(
            "InvalidParameterValue", f"Invalid value for portRange. {protocol} needs both from and to ports."
        )
    if protocol in ("tcp", "udp"):
        valid = 0 <= low <= high <= 65535
    else:
        valid = -1 <= low <= 255 and -1 <= high <= 255 and (low != -1 or high == -1)
    if not valid:
        raise AwsError("InvalidParameterValue", f"Invalid port range {low} to {high} for {protocol}.")
    return low, high


def _check_source(call: Call, group, spec: Spec) -> None:
    if spec.source_type == "PrefixListId":
        common.prefix_list(call, spec.source)
    elif spec.source_type == "ReferencedGroupId":
        networks = {group.vpc_id, BY_PREFIX["sg"].get(call, spec.source).vpc_id}
        peered = [{peering.vpc.id, peering.peer_vpc.id} for peering in backend.state(call).vpc_pcxs.values()]
        if len(networks) > 1 and networks not in peered:
            raise AwsError(
                "InvalidGroup.NotFound", "You have specified two resources that belong to different networks."
            )


def _check_together(specs: list[Spec]) -> None:
    for spec, count in Counter(specs).items():
        if count > 1:
            text = f"peer: {spec.source}, {spec.protocol}, from port: {spec.from_port}, to port: {spec.to_port}"
            raise AwsError("InvalidPermission.Duplicate", f'the specified rule "{text}" already exists')
    for other_family in ("CidrIpv4", "CidrIpv6"):
        if sum(spec.source_type != other_family for spec in specs) > MAX_RULES:
            raise AwsError("RulesPerSecurityGroupLimitExceeded", "The group has its maximum number of rules.")
