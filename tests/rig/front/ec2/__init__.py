"""EC2, one module for each kind. Importing them registers their hooks."""

from rig.front.ec2 import gateway, group, paging, route, route_table, rule, subnet, tags, vpc

__all__ = ["gateway", "group", "paging", "route", "route_table", "rule", "subnet", "tags", "vpc"]
