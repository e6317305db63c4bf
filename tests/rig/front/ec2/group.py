"""Security groups."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, rule
from rig.front.ec2.kinds import Kind
from rig.front.ec2.vpc import VPC
from rig.front.hooks import after, before

PERMISSION_FILTERS = {
    "cidr": "IpRanges.CidrIp",
    "ipv6-cidr": "Ipv6Ranges.CidrIpv6",
    "prefix-list-id": "PrefixListIds.PrefixListId",
    "group-id": "UserIdGroupPairs.GroupId",
    "user-id": "UserIdGroupPairs.UserId",
    "protocol": "IpProtocol",
    "from-port": "FromPort",
    "to-port": "ToPort",
}

GROUP = Kind(
    "SecurityGroup",
    "sg",
    "InvalidGroup.NotFound",
    models=lambda ec2: {id: group for groups in ec2.groups.values() for id, group in groups.items()},
    view=lambda group: {
        "GroupId": group.id,
        "SecurityGroupArn": group.arn,
        "GroupName": group.name,
        "Description": group.description,
        "VpcId": group.vpc_id,
        "OwnerId": group.owner_id,
        "IpPermissions": rule.permissions(group.ingress_rules),
        "IpPermissionsEgress": rule.permissions(group.egress_rules),
    },
    filters={
        "group-id": "GroupId",
        "group-name": "GroupName",
        "description": "Description",
        "vpc-id": "VpcId",
        "owner-id": "OwnerId",
        **{f"ip-permission.{name}": f"IpPermissions.{path}" for name, path in PERMISSION_FILTERS.items()},
        **{f"egress.ip-permission.{name}": f"IpPermissionsEgress.{path}" for name, path in PERMISSION_FILTERS.items()},
    },
    selectors={"GroupIds": "GroupId", "GroupNames": "GroupName"},
)
lag.creates("ec2", "CreateSecurityGroup", "result.GroupId", GROUP.not_found)


@after("ec2", "CreateVpc")
def let_default_group_admit_itself(call: Call, result: dict) -> None:
    group = backend.state(call).get_default_security_group(result["Vpc"]["VpcId"])
    rule.add(group, rule.Spec("-1", -1, -1, "ReferencedGroupId", group.id), egress=False)


@before("ec2", "CreateSecurityGroup")
def check_create(call: Call) -> None:
    ec2, name = backend.state(call), call.params["GroupName"]
    common.check_text(name, "security group name")
    common.check_text(call.params["Description"], "security group description")
    if not name or name.startswith("sg-") or name.lower() == "default":
        raise AwsError("InvalidParameterValue", f"Value ({name}) for parameter GroupName is empty or reserved.")
    vpc = VPC.get(call, call.params["VpcId"]) if "VpcId" in call.params else ec2.get_default_vpc()
    if vpc is None:
        raise AwsError("VPCIdNotSpecified", "No default VPC for this user")
    if any(group.name.lower() == name.lower() for group in ec2.groups[vpc.id].values()):
        raise AwsError("InvalidGroup.Duplicate", f"The security group '{name}' already exists for VPC '{vpc.id}'")


@after("ec2", "CreateSecurityGroup")
def show_tags(call: Call, result: dict) -> None:
    result["Tags"] = GROUP.item(GROUP.get(call, result["GroupId"]))["Tags"]


@before("ec2", "DeleteSecurityGroup")
def refuse_with_dependants(call: Call) -> None:
    ec2, group = backend.state(call), rule.group_of(call)
    if group.is_default:
        raise AwsError("CannotDelete", f'the specified group: "{group.id}" name: "default" cannot be deleted by a user')
    peers = [r.source_group.get("GroupId") for r in rule.RULE.models(ec2).values() if r.group_id != group.id]
    users = [used.id for instance in common.live_instances(ec2) for used in instance.dynamic_group_list]
    users += [used.id for eni in common.live_interfaces(ec2) for used in eni.group_set]
    if group.id in peers + users:
        raise AwsError("DependencyViolation", f"resource {group.id} has a dependent object")
