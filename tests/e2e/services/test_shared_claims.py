"""One resource that objects of two regions, or of two packages, can name."""

import copy

import pytest

from e2e.examples import kinds_of
from e2e.shorthand import complaint, dressed, gone, managed, ready
from life.example import load
from rig.managed import external_name


def assert_gives_way(kube, aws, owner: dict, rival: dict) -> None:
    """The rival names the owner's resource, and neither changes nor deletes it."""
    name = external_name(ready(kube, owner))
    aws.forget_calls()
    complaint(kube, kube.apply(dressed(rival, external=name)), "older claim")
    gone(kube, rival)
    assert aws.writes() == []


def test_a_dashboard_has_one_writer_in_all_regions(kube, aws, unstarted_trimtab):
    owner = copy.deepcopy(load("cloudwatch/dashboard").manifest)
    rival = managed(kinds_of([owner]), "rival", region="eu-west-1", dashboardBody='{"widgets": []}')
    unstarted_trimtab.start(kinds=kinds_of([owner]))
    assert_gives_way(kube, aws, owner, rival)


@pytest.mark.parametrize("packages", [("rds", "docdb"), ("docdb", "rds")])
def test_a_subnet_group_has_one_writer_in_rds_and_documentdb(kube, aws, unstarted_trimtab, packages):
    subnets = [subnet["SubnetId"] for subnet in aws.client("ec2").describe_subnets()["Subnets"]][:2]
    owner, rival = (
        managed(f"SubnetGroup.{name}.aws.upbound.io", name, region="us-east-1", subnetIds=subnets, description=name)
        for name in packages
    )
    unstarted_trimtab.start(kinds=kinds_of([owner, rival]))
    assert_gives_way(kube, aws, owner, rival)
