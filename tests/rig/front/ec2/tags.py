"""EC2's rules for tags."""

from rig.front.call import AwsError, Call
from rig.front.ec2.kinds import BY_PREFIX
from rig.front.hooks import before

MAX_TAGS = 50
RESOURCE_TYPES = {
    "CreateVpc": "vpc",
    "CreateSubnet": "subnet",
    "CreateInternetGateway": "internet-gateway",
    "CreateRouteTable": "route-table",
    "CreateManagedPrefixList": "prefix-list",
    "CreateNetworkInterface": "network-interface",
    "AllocateAddress": "elastic-ip",
    "CreateNatGateway": "natgateway",
    "CreateVolume": "volume",
    "CreateSnapshot": "snapshot",
    "ImportKeyPair": "key-pair",
    "CreateSecurityGroup": "security-group",
    "AuthorizeSecurityGroupIngress": "security-group-rule",
    "AuthorizeSecurityGroupEgress": "security-group-rule",
}


def requested(call: Call) -> dict[str, str]:
    """The tags that a create call asks for."""
    return {tag["Key"]: tag["Value"] for spec in call.params.get("TagSpecifications", []) for tag in spec["Tags"]}


@before("ec2", "*")
def check_specifications(call: Call) -> None:
    for spec in call.params.get("TagSpecifications", []):
        given = spec.get("ResourceType")
        if given is None or given != RESOURCE_TYPES.get(call.action, given):
            raise AwsError("InvalidParameterValue", f"'{given}' is not a taggable resource type for this operation.")
        if not spec.get("Tags"):
            raise AwsError("InvalidParameterValue", "Tag specification must have at least one tag")
        _check(spec["Tags"])


@before("ec2", "CreateTags", "DeleteTags")
def check_tagging(call: Call) -> None:
    for id in call.params["Resources"]:
        if kind := BY_PREFIX.get(id.rpartition("-")[0]):
            kind.get(call, id)
    if call.action == "CreateTags":
        _check(call.params["Tags"])


def _check(tags: list[dict]) -> None:
    if len(tags) > MAX_TAGS:
        raise AwsError("TagLimitExceeded", f"A resource may have at most {MAX_TAGS} tags.")
    for tag in tags:
        key, value = tag.get("Key", ""), tag.setdefault("Value", "")
        if not 0 < len(key) <= 128 or len(value) > 256:
            raise AwsError("InvalidParameterValue", "A tag's key has 1 to 128 characters, and its value at most 256.")
        if key.lower().startswith("aws:"):
            raise AwsError("InvalidParameterValue", "Tag keys starting with 'aws:' are reserved for internal use")
    if len({tag["Key"] for tag in tags}) < len(tags):
        raise AwsError("InvalidParameterValue", "A tag key is given twice.")
