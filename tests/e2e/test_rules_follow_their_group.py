"""What refers to a recreated resource moves to the new one, without a poll and without losing its value."""

import copy

import pytest

from e2e.shorthand import (
    annotate,
    at_provider,
    complaint,
    dressed,
    ingress_of,
    observed_id,
    ready,
    rule,
    vpc,
    wait_new_id,
)
from rig import load_manifests, wait_for
from rig.inventory import inventory
from rig.managed import EXAMPLES, ec2_object

XMLNS = 'xmlns="http://ec2.amazonaws.com/doc/2016-11-15/"'
POLICIES = pytest.mark.parametrize("policy", [None, {"resolve": "Always"}], ids=["no-policy", "always"])


def with_policy(objects, policy):
    objects = copy.deepcopy(objects)
    for obj in objects:
        for key, value in obj["spec"]["forProvider"].items():
            if policy and key.endswith(("Ref", "Selector")):
                value["policy"] = policy
    return objects


def look_now(kube, obj, token="now"):
    kube.patch(obj, annotate({"crossplane.io/reconcile-requested-at": token}))


def rules_in_aws(aws):
    found = inventory(aws)
    rules = [*found.get("SecurityGroupIngressRule", {}).values(), *found.get("SecurityGroupEgressRule", {}).values()]
    return {(item["GroupId"], item["FromPort"], item.get("ReferencedGroupInfo", {}).get("GroupId")) for item in rules}


@POLICIES
def test_rules_follow_their_group(policy, kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    objects = with_policy(load_manifests(EXAMPLES / "rules-follow-group.yaml"), policy)
    _, app, cache, *rules = objects
    kube.apply(objects)
    kube.wait_ready(objects)

    def wait_moved(group, old):
        new, peer = wait_new_id(kube, group, old), observed_id(kube, cache)

        def moved():
            specs = [kube.get(each)["spec"]["forProvider"] for each in rules]
            named = [spec.get("referencedSecurityGroupId") or spec["securityGroupId"] for spec in specs]
            assert set(named) <= {old, new}, "an id vanished from a spec"
            return named == [new] * 3 and rules_in_aws(aws) == {(new, 8443, None), (new, -1, None), (peer, 6379, new)}

        wait_for(moved, what=lambda: f"the rules to move to {new}: {rules_in_aws(aws)}")
        # A rule that is revoked before trimtab has read it once is not made again unasked.
        wait_for(lambda: all(new in at_provider(kube.get(each)).values() for each in rules), what="their first reads")
        kube.wait_ready(rules)
        return new

    current = observed_id(kube, app)
    for name in ("app", "app-renamed"):
        kube.delete(app)
        kube.wait_gone(app)
        app["metadata"]["name"] = name
        kube.apply(app)
        current = wait_moved(app, current)

    ec2 = aws.client("ec2")
    [peer_rule] = ingress_of(aws, observed_id(kube, cache))
    ec2.revoke_security_group_ingress(
        GroupId=peer_rule["GroupId"], SecurityGroupRuleIds=[peer_rule["SecurityGroupRuleId"]]
    )
    ec2.delete_security_group(GroupId=current)
    look_now(kube, app)
    wait_moved(app, current)


@POLICIES
def test_a_route_follows_its_table_and_its_gateway(policy, kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(poll="1h")
    home = {"vpcIdRef": {"name": "net"}}
    targets = {"routeTableIdRef": {"name": "table"}, "gatewayIdRef": {"name": "door"}}
    objects = [
        vpc(),
        ec2_object("RouteTable", "table", **home),
        ec2_object("InternetGateway", "door", **home),
        ec2_object("Route", "out", destinationCidrBlock="0.0.0.0/0", **targets),
    ]
    _, table, door, route = objects = with_policy(objects, policy)
    kube.apply(objects)
    kube.wait_ready(objects)

    def routes():
        return [
            (item["RouteTableId"], item["GatewayId"], item["State"])
            for item in inventory(aws).get("Route", {}).values()
        ]

    for target in (table, door):
        kube.delete(target)
        kube.wait_gone(target)
        ready(kube, target)
        expected = [(observed_id(kube, table), observed_id(kube, door), "active")]
        wait_for(lambda expected=expected: routes() == expected, what=routes)
        kube.wait_ready(route)


def test_a_group_that_a_live_rule_names_says_who_holds_it(kube, aws, trimtab):
    objects = load_manifests(EXAMPLES / "rules-follow-group.yaml")
    app, peer_rule = objects[1], objects[-1]
    del app["spec"]["forProvider"]["revokeRulesOnDelete"]
    kube.apply(objects)
    kube.wait_ready(objects)
    kube.delete(app)
    assert "SecurityGroupIngressRule.ec2.aws.upbound.io/cache-from-app" in complaint(kube, app, "DependencyViolation")
    kube.delete(peer_rule)
    kube.wait_gone([app, peer_rule])


@pytest.mark.parametrize(
    "body",
    [
        "",
        "<html>busy</html>",
        f"<DescribeSecurityGroupRulesResponse {XMLNS}/>",
        f"<DescribeSecurityGroupRulesResponse {XMLNS}><securityGroupRuleSet><item><x>1</x></item>"
        "</securityGroupRuleSet></DescribeSecurityGroupRulesResponse>",
    ],
    ids=["empty", "html", "no-list", "nameless-item"],
)
def test_an_odd_read_is_an_error_on_that_object_and_no_absence(body, kube, aws, trimtab):
    group = ready(kube, ec2_object("SecurityGroup", "group"))
    made = ready(kube, rule(securityGroupIdRef={"name": "group"}))
    aws.forget_calls()
    with aws.canned("DescribeSecurityGroupRules", body.encode(), 200, times=None):
        complaint(kube, made, "observe failed: ")
        kube.wait_ready(group)
    kube.wait_ready(made)
    assert aws.writes() == []


def test_a_create_reply_that_names_no_rule_is_an_error_on_that_object(kube, aws, trimtab):
    ready(kube, ec2_object("SecurityGroup", "group"))
    root = "AuthorizeSecurityGroupIngressResponse"
    reply = f"<{root} {XMLNS}><securityGroupRuleSet/></{root}>"
    aws.canned("AuthorizeSecurityGroupIngress", reply.encode(), 200)
    made = rule(securityGroupIdRef={"name": "group"})
    kube.apply(made)
    message = complaint(kube, made, "names no resource and no search has found one")
    kube.patch(made, annotate({"trimtab/replace": message.rpartition("trimtab/replace: ")[2]}))
    kube.wait_ready(made)
    assert len(rules_in_aws(aws)) == 1


def test_a_reference_across_regions_is_explained(kube, aws, trimtab):
    ready(kube, dressed(ec2_object("SecurityGroup", "west", region="us-west-2"), labels={"role": "app"}))
    stray = rule(securityGroupIdSelector={"matchLabels": {"role": "app"}})
    kube.apply(stray)
    message = complaint(kube, stray, "across regions")
    assert "us-west-2" in message
    assert "us-east-1" in message
    assert aws.writes("Authorize*") == []
