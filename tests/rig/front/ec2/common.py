"""Checks that several EC2 kinds share."""

import ipaddress
import re
from collections.abc import Iterable

from rig.front import backend
from rig.front.call import AwsError, Call

type Network = ipaddress.IPv4Network | ipaddress.IPv6Network

TEXT = re.compile(r"[a-zA-Z0-9. _\-:/()#,@\[\]+=&;{}!$*]{0,255}")


def network(text: str, version: int | None = None, parameter: str = "cidrBlock") -> Network:
    """A CIDR block with its host bits cleared, as EC2 stores it."""
    try:
        block = ipaddress.ip_network(text, strict=False)
    except ValueError:
        block = None
    if block is None or version not in (None, block.version) or not re.search(r"/\d+$", text):
        raise AwsError("InvalidParameterValue", f"Value ({text}) for parameter {parameter} is not a valid CIDR block.")
    return block


def within(inner: Network, outer: Network) -> bool:
    return inner.version == outer.version and inner.subnet_of(outer)


def normalise_cidr(params: dict, name: str, version: int) -> Network | None:
    """Rewrites that parameter, if it is there, in EC2's form."""
    if name not in params:
        return None
    block = network(params[name], version, name)
    params[name] = str(block)
    return block


def exactly_one(params: dict, names: Iterable[str]) -> str:
    given = [name for name in names if name in params]
    if len(given) > 1:
        raise AwsError("InvalidParameterCombination", f"Only one of {', '.join(given)} can be given at a time.")
    if not given:
        raise AwsError("MissingParameter", f"The request must contain exactly one of {', '.join(names)}.")
    return given[0]


def check_text(text: str, what: str) -> None:
    if not TEXT.fullmatch(text):
        allowed = "a-zA-Z0-9. _-:/()#,@[]+=&;{}!$*"
        raise AwsError("InvalidParameterValue", f"Invalid {what}. It may hold up to 255 characters from {allowed}")


def refuse_address_pools(call: Call) -> None:
    """moto ignores these parameters. ipam.py has taken out those that name a pool which exists."""
    for name in ("Ipv4IpamPoolId", "Ipv6IpamPoolId", "Ipv6Pool"):
        if name in call.params:
            code = "InvalidIpv6PoolID.NotFound" if name == "Ipv6Pool" else "InvalidIpamPoolId.NotFound"
            raise AwsError(code, f"The pool ID '{call.params[name]}' does not exist")
    for name in ("Ipv4NetmaskLength", "Ipv6NetmaskLength"):
        if name in call.params:
            raise AwsError("InvalidParameterCombination", f"{name} needs an IPAM pool.")


def dependency_violation(noun: str, id: str) -> AwsError:
    return AwsError("DependencyViolation", f"The {noun} '{id}' has dependencies and cannot be deleted.")


def live_instances(ec2) -> list:
    return [instance for instance in ec2.all_instances() if instance.state != "terminated"]


def live_interfaces(ec2) -> list:
    """moto keeps a terminated instance's interfaces for ever."""
    return [eni for eni in ec2.enis.values() if not eni.instance or eni.instance.state != "terminated"]


def subnet_blocks(subnet) -> list[Network]:
    """The subnet's associated blocks, of both families."""
    associations = subnet.ipv6_cidr_block_associations.values()
    texts = [a["ipv6CidrBlock"] for a in associations if a["ipv6CidrBlockState"]["State"] == "associated"]
    return [network(text) for text in (subnet.cidr_block, *texts) if text]


def drop_table_associations(ec2, target_id: str) -> None:
    """A subnet or gateway that leaves its VPC takes its route table association with it."""
    for table in ec2.route_tables.values():
        table.associations = {id: target for id, target in table.associations.items() if target != target_id}


def prefix_list(call: Call, id: str):
    found = backend.state(call).managed_prefix_lists.get(id)
    if found is None or found.state.startswith("delete"):
        raise AwsError("InvalidPrefixListID.NotFound", f"The prefix list ID '{id}' does not exist")
    return found
