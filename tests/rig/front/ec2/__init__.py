"""EC2, one module for each kind. Importing them registers their hooks."""

from rig.front.ec2 import gateway, group, instance, launch, paging, route, route_table, rule, subnet, tags, volume, vpc

__all__ = [
    "gateway",
    "group",
    "instance",
    "launch",
    "paging",
    "route",
    "route_table",
    "rule",
    "subnet",
    "tags",
    "volume",
    "vpc",
]
