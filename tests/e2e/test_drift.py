"""Drift that trimtab may not correct is shown: in a condition, a metric, the journal and a plan."""

import json

from e2e.shorthand import annotate, dressed, make_group, ready, rule, scrape
from rig import wait_for
from rig.managed import external_name

DRIFTED = 'trimtab_drifted{gvk="ec2.aws.upbound.io/v1beta1, Kind=SecurityGroupIngressRule"}'
OPENED = {"field": "cidrIpv4", "from": "0.0.0.0/0", "to": "10.0.0.0/8"}


def admit(aws, group, id, source):
    change = {"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "CidrIpv4": source}
    aws.client("ec2").modify_security_group_rules(
        GroupId=group, SecurityGroupRules=[{"SecurityGroupRuleId": id, "SecurityGroupRule": change}]
    )


def planned(trimtab, *flags):
    done = trimtab.rehearse("plan", "-o", "json", *flags)
    return done.returncode, json.loads(done.stdout)["objects"][0]


def test_an_observed_rule_that_is_opened_says_so_everywhere(kube, aws, trimtab, assert_quiet):
    group = make_group(aws, "web")
    permission = {"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "IpRanges": [{"CidrIp": "10.0.0.0/8"}]}
    made = aws.client("ec2").authorize_security_group_ingress(GroupId=group, IpPermissions=[permission])
    id = made["SecurityGroupRules"][0]["SecurityGroupRuleId"]
    aws.client("ec2").create_tags(Resources=[id], Tags=[{"Key": "team", "Value": "web"}, {"Key": "old", "Value": "1"}])
    wanted = rule(securityGroupId=group, tags={"team": "web"})
    obj = ready(kube, dressed(wanted, external=id, managementPolicies=["Observe"]))
    assert kube.condition(obj, "UpToDate")["reason"] == "ObserveMatched"

    admit(aws, group, id, "0.0.0.0/0")
    aws.client("ec2").create_tags(Resources=[id], Tags=[{"Key": "team", "Value": "red"}])
    obj = kube.wait_condition(obj, "UpToDate", "False", reason="UpdateRestricted", message="tags.team")
    assert kube.condition(obj, "UpToDate")["message"] == (
        'cidrIpv4 is "0.0.0.0/0" in AWS and "10.0.0.0/8" in the spec; tags.team is "red" in AWS and "web" in the spec'
    )
    assert [kube.condition(obj, each)["status"] for each in ("Synced", "Ready")] == ["True", "True"]
    assert scrape(trimtab)[DRIFTED] == 1
    status, report = planned(trimtab)
    assert (status, report["action"], report["drift"][0]) == (0, "none", OPENED)
    assert planned(trimtab, "--fail-on-drift")[0] != 0
    listed = trimtab.command("journal", "list", "--state", "drifted", "--state-dir", trimtab.state_dir, "-o", "json")
    assert json.loads(listed.stdout)["objects"][0]["drift"] == report["drift"]
    assert_quiet(polls=2)
    assert aws.writes() == []

    kube.patch(obj, {"spec": {"managementPolicies": ["Observe", "Update"]}})
    kube.wait_condition(obj, "UpToDate", "True")
    wait_for(lambda: scrape(trimtab)[DRIFTED] == 0)
    assert kube.get(obj)["status"]["atProvider"]["cidrIpv4"] == "10.0.0.0/8"


def test_a_plan_shows_the_drift_of_a_paused_object(kube, aws, trimtab):
    group = make_group(aws, "web")
    obj = ready(kube, rule(securityGroupId=group))
    assert kube.condition(obj, "UpToDate") == {}
    kube.patch(obj, annotate({"crossplane.io/paused": "true"}))
    kube.wait_condition(obj, "Synced", "False", reason="ReconcilePaused")
    assert planned(trimtab, "--fail-on-drift")[0] == 0
    aws.forget_calls()

    admit(aws, group, external_name(obj), "0.0.0.0/0")
    status, report = planned(trimtab)
    assert (status, report["action"], report["drift"]) == (0, "paused", [OPENED])
    with aws.fail("DescribeSecurityGroupRules", "UnauthorizedOperation", 403, times=None):
        status, report = planned(trimtab)
        assert (status, "UnauthorizedOperation" in report["unchecked"]) == (0, True)
        assert planned(trimtab, "--fail-on-drift")[0] != 0
    assert aws.writes() == []
