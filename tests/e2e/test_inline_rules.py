"""The classic SecurityGroup's rules, which are part of its spec, and what else only it has."""

import pytest

from e2e.kinds.classic_ec2_security_group import tcp
from e2e.shorthand import actions, at_provider, complaint, configure_classic, dressed, ingress_of, managed, ready, rule
from rig import wait_for
from rig.managed import edit, external_name
from rig.product import NETWORK_KINDS

pytestmark = pytest.mark.kinds(NETWORK_KINDS, "ec2.aws.crossplane.io")


def group(**fields):
    usual = {"region": "us-east-1", "groupName": "web", "description": "Web servers"}
    return managed("SecurityGroup.ec2.aws.crossplane.io", "web", **usual | fields)


def ranges(*blocks):
    return [{"cidrIp": block} for block in blocks]


def test_spelling_is_no_difference_and_a_full_group_can_change(kube, aws, trimtab, wait_quiet, assert_quiet):
    configure_classic(kube, aws)
    ingress = [
        tcp(443, ipRanges=ranges("10.1.2.3/16")),
        tcp(443, ipRanges=ranges("10.2.0.0/16", "10.1.0.0/16")) | {"ipProtocol": "6"},
        {"ipProtocol": "-1", "fromPort": 0, "toPort": 0, "ipv6Ranges": [{"cidrIPv6": "2001:DB8:0::/64"}]},
    ]
    made = ready(kube, group(ingress=ingress))
    assert len(at_provider(made)["ingressRules"]) == 3
    wait_quiet()
    assert_quiet(2)

    for port, order in [(80, ["Authorize", "Revoke"]), (8080, ["Revoke", "Authorize"])]:
        aws.forget_calls()
        kube.patch(made, edit(ingress=[tcp(port, ipRanges=ranges(*(f"10.{n}.0.0/16" for n in range(40))))]))
        wait_for(lambda port=port: {item["FromPort"] for item in ingress_of(aws, external_name(made))} == {port})
        assert actions(aws) == [f"{verb}SecurityGroupIngress" for verb in order]

    kube.patch(made, edit(ingress=[tcp(80, userIdGroupPairs=[{"groupName": "peer"}])]))
    complaint(kube, made, "groupName alone")
    assert len(ingress_of(aws, external_name(made))) == 40


def test_ignored_rules_are_left_to_others(kube, aws, trimtab):
    configure_classic(kube, aws)
    made = ready(kube, group(ignoreIngress=True, ignoreEgress=True))
    assert "egressRules" not in at_provider(made)
    other = ready(kube, rule(securityGroupId=external_name(made)))
    wait_for(lambda: "ingressRules" in at_provider(kube.get(made)))
    assert aws.writes("RevokeSecurityGroupIngress") == []

    kube.patch(other, {"spec": {"deletionPolicy": "Orphan"}})
    kube.delete(other)
    kube.wait_gone(other)
    kube.patch(made, edit(ignoreIngress=None))
    wait_for(lambda: not ingress_of(aws, external_name(made)))


def test_an_external_secret_store_is_refused_by_name(kube, aws, trimtab):
    configure_classic(kube, aws)
    stored = kube.apply(dressed(group(), publishConnectionDetailsTo={"name": "web"}))
    complaint(kube, stored, "publishConnectionDetailsTo is not supported")
