"""IPAM, which neither emulator has: managers, scopes, pools, ranges, allocations, and the VPCs that draw on them.

Each resource is the item that a read returns. An operation is in progress in its reply, and complete at the next read,
but for a range, which takes one read more.
"""

import copy
import secrets
from collections.abc import Callable

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, tags
from rig.front.ec2.vpc import VPC, blocks
from rig.front.hooks import around, instead

PREFIXES = {"Ipam": "ipam", "IpamScope": "ipam-scope", "IpamPool": "ipam-pool", "IpamPoolAllocation": "ipam-pool-alloc"}
LENGTHS = [f"Allocation{which}NetmaskLength" for which in ("Min", "Default", "Max")]
PRIVATE_IPV6 = common.network("fd80::/16")


def _all(call: Call, noun: str) -> dict[str, dict]:
    """An account's, in every region: a pool serves the region of its locale."""
    return call.front.memory["ipam"].setdefault((call.account, noun), {})


def _get(call: Call, noun: str, id: str | None = None) -> dict:
    id = id or call.params[f"{noun}Id"]
    if id not in _all(call, noun):
        raise AwsError(f"Invalid{noun}Id.NotFound", f"The ID '{id}' does not exist")
    return _all(call, noun)[id]


def _having(call: Call, noun: str, member: str, value: str) -> list[dict]:
    return [item for item in _all(call, noun).values() if item.get(member) == value]


def _shown(item: dict, **members) -> dict:
    return {name: copy.deepcopy(value) for name, value in (item | members).items() if not name.startswith("_")}


def _pairs(values: dict) -> list[dict]:
    return [{"Key": key, "Value": value} for key, value in values.items()]


def _given(call: Call) -> dict:
    return {name: value for name, value in call.params.items() if name not in ("ClientToken", "TagSpecifications")}


def _add(call: Call, noun: str, members: dict, tagged: bool = True) -> dict:
    id = f"{PREFIXES[noun]}-{secrets.token_hex(9)[:17]}"
    item = {f"{noun}Id": id, "Tags": _pairs(tags.requested(call) if tagged else {})} | members
    if noun != "IpamPoolAllocation":
        item[f"{noun}Arn"] = f"arn:aws:ec2::{call.account}:{PREFIXES[noun]}/{id}"
        item |= {"OwnerId": call.account, "IpamRegion": call.region, "State": "create-complete"}
    _all(call, noun)[id] = item
    return item


def _refuse_unless(condition: object, message: str, code: str = "InvalidParameterValue") -> None:
    if not condition:
        raise AwsError(code, message)


@instead("ec2", "DescribeIpams", "DescribeIpamScopes", "DescribeIpamPools")
def describe(call: Call) -> dict:
    noun = call.action.removeprefix("Describe")[:-1]
    items = [_get(call, noun, id) for id in call.params.get(f"{noun}Ids", _all(call, noun))]
    return {f"{noun}s": [_shown(item, **_counts(call, item)) for item in items if item["IpamRegion"] == call.region]}


def _counts(call: Call, item: dict) -> dict:
    if "IpamId" in item:
        return {"ScopeCount": len(_having(call, "IpamScope", "IpamArn", item["IpamArn"]))}
    if "IpamScopeId" in item:
        return {"PoolCount": len(_having(call, "IpamPool", "IpamScopeArn", item["IpamScopeArn"]))}
    return {}


@around("ec2", "CreateTags", "DeleteTags")
def retag(call: Call, proceed: Callable[[], dict]) -> dict:
    id = call.params["Resources"][0]
    noun = next((noun for noun, prefix in PREFIXES.items() if id.rpartition("-")[0] == prefix), None)
    if not noun:
        return proceed()
    item, given = _get(call, noun, id), {tag["Key"]: tag.get("Value", "") for tag in call.params["Tags"]}
    kept = {tag["Key"]: tag["Value"] for tag in item["Tags"] if tag["Key"] not in given}
    item["Tags"] = _pairs(kept | given if call.action == "CreateTags" else kept)
    return {}


# ---- Managers and scopes ----


@instead("ec2", "CreateIpam")
def create_ipam(call: Call) -> dict:
    taken = _having(call, "Ipam", "IpamRegion", call.region)
    _refuse_unless(not taken, "An account can have one IPAM in a region.", "ResourceLimitExceeded")
    usual = {"Tier": "advanced", "EnablePrivateGua": False, "MeteredAccount": "ipam-owner", "OperatingRegions": []}
    ipam = _add(call, "Ipam", usual | _given(call))
    for type in ("private", "public"):
        scope = _add(call, "IpamScope", {"IpamArn": ipam["IpamArn"], "IpamScopeType": type, "IsDefault": True}, False)
        ipam[f"{type.title()}DefaultScopeId"] = scope["IpamScopeId"]
    return {"Ipam": _shown(ipam, State="create-in-progress")}


@instead("ec2", "ModifyIpam")
def modify_ipam(call: Call) -> dict:
    ipam, given = _get(call, "Ipam"), _given(call)
    added, removed = given.pop("AddOperatingRegions", []), given.pop("RemoveOperatingRegions", [])
    _refuse_unless({"RegionName": call.region} not in removed, "The home region cannot be removed.")
    ipam |= given | {"OperatingRegions": [each for each in ipam["OperatingRegions"] + added if each not in removed]}
    return {"Ipam": _shown(ipam, State="modify-in-progress")}


@instead("ec2", "DeleteIpam")
def delete_ipam(call: Call) -> dict:
    ipam = _get(call, "Ipam")
    scopes, pools = (_having(call, noun, "IpamArn", ipam["IpamArn"]) for noun in ("IpamScope", "IpamPool"))
    if not call.params.get("Cascade") and (pools or len(scopes) > 2):
        raise common.dependency_violation("IPAM", ipam["IpamId"])
    for noun, items in {"IpamPool": pools, "IpamScope": scopes, "Ipam": [ipam]}.items():
        for item in items:
            del _all(call, noun)[item[f"{noun}Id"]]
    return {"Ipam": _shown(ipam, State="delete-in-progress")}


@instead("ec2", "CreateIpamScope")
def create_scope(call: Call) -> dict:
    members = {"IpamArn": _get(call, "Ipam")["IpamArn"], "IpamScopeType": "private", "IsDefault": False}
    scope = _add(call, "IpamScope", members | {"Description": call.params.get("Description")})
    return {"IpamScope": _shown(scope, State="create-in-progress")}


@instead("ec2", "ModifyIpamScope")
def modify_scope(call: Call) -> dict:
    scope = _get(call, "IpamScope")
    scope |= _given(call)
    return {"IpamScope": _shown(scope, State="modify-in-progress")}


@instead("ec2", "DeleteIpamScope")
def delete_scope(call: Call) -> dict:
    scope = _get(call, "IpamScope")
    _refuse_unless(not scope["IsDefault"], "A default scope cannot be deleted.")
    if _counts(call, scope)["PoolCount"]:
        raise common.dependency_violation("scope", scope["IpamScopeId"])
    return {"IpamScope": _shown(_all(call, "IpamScope").pop(scope["IpamScopeId"]), State="delete-in-progress")}


# ---- Pools ----


def _check_lengths(pool: dict) -> None:
    lengths = [pool[name] for name in LENGTHS if name in pool]
    _refuse_unless(lengths == sorted(lengths), "The default length must lie between the minimum and the maximum.")


@instead("ec2", "CreateIpamPool")
def create_pool(call: Call) -> dict:
    scope, given = _get(call, "IpamScope"), _given(call)
    del given["IpamScopeId"]
    own = (scope["IpamScopeType"], given["AddressFamily"], given.get("PublicIpSource", "byoip"))
    _refuse_unless(
        ("PubliclyAdvertisable" in given) == (own == ("public", "ipv6", "byoip")),
        "PubliclyAdvertisable is for public pools of your own IPv6 addresses, which need it.",
    )
    _refuse_unless(given.get("Locale") != "None", "The locale is no region.")
    _check_lengths(given)
    depth = _get(call, "IpamPool", given["SourceIpamPoolId"])["PoolDepth"] if "SourceIpamPoolId" in given else 0
    usual = {"Locale": "None", "AutoImport": False, "AllocationResourceTags": [], "PoolDepth": depth + 1, "_ranges": []}
    inherited = {name: scope[name] for name in ("IpamArn", "IpamScopeArn", "IpamScopeType")}
    return {"IpamPool": _shown(_add(call, "IpamPool", usual | inherited | given), State="create-in-progress")}


@instead("ec2", "ModifyIpamPool")
def modify_pool(call: Call) -> dict:
    pool, given = _get(call, "IpamPool"), _given(call)
    added, removed = given.pop("AddAllocationResourceTags", []), given.pop("RemoveAllocationResourceTags", [])
    cleared = ["AllocationDefaultNetmaskLength"] if given.pop("ClearAllocationDefaultNetmaskLength", False) else []
    _check_lengths({name: value for name, value in (pool | given).items() if name not in cleared})
    pool |= given | {"AllocationResourceTags": [t for t in pool["AllocationResourceTags"] + added if t not in removed]}
    for name in cleared:
        pool.pop(name, None)
    return {"IpamPool": _shown(pool, State="modify-in-progress")}


@instead("ec2", "DeleteIpamPool")
def delete_pool(call: Call) -> dict:
    pool = _get(call, "IpamPool")
    if not call.params.get("Cascade") and (
        _space(pool) or _having(call, "IpamPool", "SourceIpamPoolId", pool["IpamPoolId"])
    ):
        raise common.dependency_violation("pool", pool["IpamPoolId"])
    return {"IpamPool": _shown(_all(call, "IpamPool").pop(pool["IpamPoolId"]), State="delete-in-progress")}


# ---- Ranges and allocations ----


def _space(pool: dict) -> list[common.Network]:
    return [common.network(each["Cidr"]) for each in pool["_ranges"] if each["State"] == "provisioned"]


def _allocations(call: Call, pool: dict) -> list[dict]:
    return _having(call, "IpamPoolAllocation", "_pool", pool["IpamPoolId"])


def _free(space: list, used: list[str], cidr: str | None, length: int | None) -> str | None:
    """That range, or else the first of that length, if it lies in the space and is not used."""
    for outer in space:
        if cidr:
            candidates = [block for block in [common.network(cidr)] if common.within(block, outer)]
        else:
            candidates = outer.subnets(new_prefix=length) if length and length >= outer.prefixlen else []
        for block in candidates:
            if not any(block.overlaps(common.network(other)) for other in used):
                return str(block)
    return None


def _allocate(call: Call, pool: dict, cidr: str | None, length: int | None, type: str) -> dict | None:
    used = [each["Cidr"] for each in _allocations(call, pool)] + call.params.get("DisallowedCidrs", [])
    found = _free(_space(pool), used, cidr, length or pool.get("AllocationDefaultNetmaskLength"))
    members = {"Cidr": found, "ResourceType": type, "ResourceOwner": call.account, "_pool": pool["IpamPoolId"]}
    return found and _add(call, "IpamPoolAllocation", members, type == "custom")


@instead("ec2", "ProvisionIpamPoolCidr")
def provision(call: Call) -> dict:
    common.exactly_one(call.params, ("Cidr", "NetmaskLength"))
    block = common.normalise_cidr(call.params, "Cidr", None)
    item = {"IpamPoolCidrId": f"ipam-pool-cidr-{secrets.token_hex(16)}", "State": "pending-provision", "_reads": 0}
    item |= {"Cidr": block and str(block), "NetmaskLength": call.params.get("NetmaskLength")}
    _get(call, "IpamPool")["_ranges"].append(item)
    return {"IpamPoolCidr": _shown(item)}


def _finish(call: Call, pool: dict, item: dict) -> None:
    if "SourceIpamPoolId" in pool:
        source = _get(call, "IpamPool", pool["SourceIpamPoolId"])
        item["_from"] = _allocate(call, source, item["Cidr"], item["NetmaskLength"], "ipam-pool")
        found = item["_from"] and item["_from"]["Cidr"]
    else:
        space = [common.network(item["Cidr"]) if item["Cidr"] else PRIVATE_IPV6]
        found = _free(space, list(map(str, _space(pool))), item["Cidr"], item["NetmaskLength"])
    failure = {"Code": "cidr-not-available", "Message": "The CIDR is not available."}
    item |= (
        {"Cidr": found, "State": "provisioned"} if found else {"State": "failed-provision", "FailureReason": failure}
    )


@instead("ec2", "GetIpamPoolCidrs")
def get_ranges(call: Call) -> dict:
    pool = _get(call, "IpamPool")
    for item in pool["_ranges"]:
        item["_reads"] += 1
        if item["State"] == "pending-provision" and item["_reads"] > 1:
            _finish(call, pool, item)
    return {"IpamPoolCidrs": list(map(_shown, pool["_ranges"]))}


@instead("ec2", "DeprovisionIpamPoolCidr")
def deprovision(call: Call) -> dict:
    pool, block = _get(call, "IpamPool"), common.network(call.params["Cidr"])
    item = next(
        (each for each in pool["_ranges"] if (each["Cidr"], each["State"]) == (str(block), "provisioned")), None
    )
    _refuse_unless(item, f"{block} is not provisioned.", "IncorrectState")
    used = any(common.within(common.network(each["Cidr"]), block) for each in _allocations(call, pool))
    _refuse_unless(not used, f"{block} has allocations.")
    if item.get("_from"):
        del _all(call, "IpamPoolAllocation")[item["_from"]["IpamPoolAllocationId"]]
    item["State"] = "deprovisioned"
    return {"IpamPoolCidr": _shown(item, State="pending-deprovision")}


@instead("ec2", "AllocateIpamPoolCidr")
def allocate(call: Call) -> dict:
    item = _allocate(call, _get(call, "IpamPool"), call.params.get("Cidr"), call.params.get("NetmaskLength"), "custom")
    _refuse_unless(item, "The pool has no such space.", "InsufficientCidrBlocks")
    item["Description"] = call.params.get("Description")
    return {"IpamPoolAllocation": _shown(item)}


@instead("ec2", "GetIpamPoolAllocations")
def get_allocations(call: Call) -> dict:
    one = "IpamPoolAllocationId" in call.params
    items = [_get(call, "IpamPoolAllocation")] if one else _allocations(call, _get(call, "IpamPool"))
    return {"IpamPoolAllocations": list(map(_shown, items))}


@instead("ec2", "ModifyIpamPoolAllocation")
def modify_allocation(call: Call) -> dict:
    item = _get(call, "IpamPoolAllocation")
    item["Description"] = call.params.get("Description")
    return {"IpamPoolAllocation": _shown(item)}


@instead("ec2", "ReleaseIpamPoolAllocation")
def release(call: Call) -> dict:
    item = _get(call, "IpamPoolAllocation")
    manual = (item["ResourceType"], item["Cidr"], item["_pool"]) == (
        "custom",
        *map(call.params.get, ("Cidr", "IpamPoolId")),
    )
    _refuse_unless(manual, "There is no such manual allocation.", "InvalidParameterCombination")
    del _all(call, "IpamPoolAllocation")[item["IpamPoolAllocationId"]]
    return {"Success": True}


# ---- What draws from a pool ----


def _draw(call: Call, family: str, parameter: str) -> dict | None:
    """Takes the pool and what is asked of it out of the call, and returns the allocation."""
    if f"{family}IpamPoolId" not in call.params:
        return None
    pool = _get(call, "IpamPool", call.params.pop(f"{family}IpamPoolId"))
    _refuse_unless(pool["Locale"] == call.region, "The pool's locale is not this region.")
    cidr, length = call.params.pop(parameter, None), call.params.pop(f"{family}NetmaskLength", None)
    item = _allocate(call, pool, cidr, length, "vpc")
    _refuse_unless(item, "The pool has no such space.")
    return item


def _associate_ipv6(call: Call, vpc_id: str, item: dict) -> dict:
    """moto has only Amazon's IPv6 ranges, and one of them to a VPC."""
    ec2, id = backend.state(call), f"vpc-cidr-assoc-{secrets.token_hex(4)}"
    block = {"association_id": id, "cidr_block": item["Cidr"], "cidr_block_state": {"state": "associated"}}
    VPC.get(call, vpc_id)._cidr_block_association_set[id] = block | {"ipv6_pool": "IPAM Managed"}
    for table in ec2.route_tables.values():
        if table.vpc_id == vpc_id:
            ec2.create_route(table.id, None, destination_ipv6_cidr_block=item["Cidr"], local=True)
    association = {"AssociationId": id, "Ipv6CidrBlock": item["Cidr"], "Ipv6CidrBlockState": {"State": "associating"}}
    return {"VpcId": vpc_id, "Ipv6CidrBlockAssociation": association}


@around("ec2", "CreateVpc", "AssociateVpcCidrBlock")
def draw_for_vpc(call: Call, proceed: Callable[[], dict]) -> dict:
    ipv4, ipv6 = _draw(call, "Ipv4", "CidrBlock"), _draw(call, "Ipv6", "Ipv6CidrBlock")
    if ipv4:
        call.params["CidrBlock"] = ipv4["Cidr"]
    if call.action == "AssociateVpcCidrBlock":
        return _associate_ipv6(call, call.params["VpcId"], ipv6) if ipv6 else proceed()
    result = proceed()
    if ipv6:
        _associate_ipv6(call, result["Vpc"]["VpcId"], ipv6)
    return result


@around("ec2", "AssociateVpcCidrBlock")
def allow_amazons_beside_a_pools(call: Call, proceed: Callable[[], dict]) -> dict:
    """moto counts a pool's range against its limit of one."""
    if not call.params.get("AmazonProvidedIpv6CidrBlock"):
        return proceed()
    vpc = VPC.get(call, call.params["VpcId"])
    present = vpc._cidr_block_association_set
    drawn = {id: present.pop(id) for id in list(present) if present[id].get("ipv6_pool") == "IPAM Managed"}
    try:
        return proceed()
    finally:
        vpc._cidr_block_association_set = {**drawn, **present}


@around("ec2", "DeleteVpc", "DisassociateVpcCidrBlock")
def give_back(call: Call, proceed: Callable[[], dict]) -> dict:
    """AWS takes up to 20 minutes over this."""
    if not (drawn := _having(call, "IpamPoolAllocation", "ResourceType", "vpc")):
        return proceed()

    def in_use() -> set[str]:
        return {str(block) for vpc in backend.state(call).vpcs.values() for block in blocks(vpc)}

    before, result = in_use(), proceed()
    for item in drawn:
        if item["Cidr"] in before - in_use():
            del _all(call, "IpamPoolAllocation")[item["IpamPoolAllocationId"]]
    return result
