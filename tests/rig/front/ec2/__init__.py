"""EC2, one module for each kind. Importing them registers their hooks."""

from rig.front.ec2 import (
    gateway,
    group,
    instance,
    interface,
    key_pair,
    launch,
    paging,
    prefix_list,
    route,
    route_table,
    rule,
    subnet,
    tags,
    volume,
    vpc,
)

__all__ = [
    "gateway",
    "group",
    "instance",
    "interface",
    "key_pair",
    "launch",
    "paging",
    "prefix_list",
    "route",
    "route_table",
    "rule",
    "subnet",
    "tags",
    "volume",
    "vpc",
]
