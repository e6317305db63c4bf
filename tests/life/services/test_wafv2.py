"""What WAF's kinds do beyond the common life."""

import ipaddress
import json

import pytest

from life.shorthand import actions, change, delete, make, outcomes, start, until
from life.simulation import unsettled
from rig import policy

WEB_ACL = "WebACL.wafv2.aws.upbound.io"
SHIELD = "ShieldMitigationRuleGroup_123456789012_11111111-2222-3333-4444-555555555555_x"


def test_a_web_acl_keeps_what_others_have_set_since_it_was_read(aws, made):
    life, client = made(WEB_ACL), aws.client("wafv2")
    this = {"Id": life.name(), "Name": "example", "Scope": "REGIONAL"}
    read = client.get_web_acl(**this)
    [rule] = read["WebACL"]["Rules"]
    assert rule["Statement"]["AndStatement"]["Statements"][1]["ByteMatchStatement"]["SearchString"] == b"/admin"
    shield, protection = rule | {"Name": SHIELD, "Priority": 10_000_000}, {"ALBLowReputationMode": "ALWAYS_ON"}
    client.update_web_acl(
        **this,
        **{name: read["WebACL"][name] for name in ("DefaultAction", "VisibilityConfig", "Description")},
        LockToken=read["LockToken"],
        Rules=[rule, shield],
        OnSourceDDoSProtectionConfig=protection,
    )
    life.patch({"ruleJson": "[]"})
    life.converge(lambda *_: [] if aws.writes(executed=True) else ["nothing is sent"], patient=True, exact=False)
    assert outcomes(aws) == [("UpdateWebACL", "WAFOptimisticLockException"), ("UpdateWebACL", None)]
    now = client.get_web_acl(**this)["WebACL"]
    assert (now["Rules"], now["OnSourceDDoSProtectionConfig"]) == ([shield], protection)
    life.world.assert_quiet(life.obj)


def test_web_acls_are_listed_page_by_page_in_both_scopes(aws, made):
    life, client = made(WEB_ACL), aws.client("wafv2")
    visibility = {"SampledRequestsEnabled": False, "CloudWatchMetricsEnabled": False, "MetricName": "m"}
    others = [
        client.create_web_acl(Name=name, Scope=scope, DefaultAction={"Block": {}}, VisibilityConfig=visibility)
        for name, scope in (("a", "REGIONAL"), ("b", "REGIONAL"), ("c", "CLOUDFRONT"))
    ]
    aws.page_size = 1
    life.world.assert_quiet(life.obj)
    found = {each["name"]: each["spec"]["scope"] for each in life.world.stepper.candidates(WEB_ACL, "us-east-1")}
    ids = [life.name(), *(other["Summary"]["Id"] for other in others)]
    assert found == dict(zip(ids, ["REGIONAL"] * 3 + ["CLOUDFRONT"], strict=True))


def test_ten_thousand_addresses_compare_whatever_their_order_and_spelling(subject):
    it = subject("wafv2/ip_set")
    addresses = [f"{ipaddress.ip_address('2001:db8::') + number}/128" for number in range(10_000)]
    make(it, ipAddressVersion="IPV6", addresses=addresses)
    assert change(it, addresses=addresses[::-1]) == []
    assert actions(change(it, addresses=addresses[1:])) == ["UpdateIPSet"]


def test_a_rule_groups_rules_compare_by_meaning(subject):
    it = subject("wafv2/rule_group")
    [abroad] = json.loads(it.spec["ruleJson"])
    match = {"FieldToMatch": {"Body": {}}, "TextTransformations": [{"Priority": 0, "Type": "NONE"}]}
    injection = abroad | {"Name": "injection", "Priority": 0, "Statement": {"SqliMatchStatement": match}}
    make(it, ruleJson=json.dumps([abroad, injection]))
    assert change(it, ruleJson=json.dumps([injection, abroad], indent=2)) == []
    match["SensitivityLevel"] = "HIGH"
    assert actions(change(it, ruleJson=json.dumps([injection, abroad]))) == ["UpdateRuleGroup"]


def protector(it) -> str | None:
    found = it.aws.client("wafv2").get_web_acl_for_resource(ResourceArn=it.spec["resourceArn"])
    return found.get("WebACL", {}).get("ARN")


def test_another_web_acl_takes_the_place_of_the_first_with_no_gap(subject):
    it = subject("wafv2/web_acl_association")
    make(it)
    strict = it.known["strict"]["arn"]
    assert actions(change(it, webAclArn=strict)) == ["AssociateWebACL"]
    assert it.name() == f"{strict},{it.spec['resourceArn']}"
    assert (actions(delete(it)), protector(it)) == (["DisassociateWebACL"], None)


@pytest.mark.parametrize("made_first", [False, True])
def test_a_strangers_web_acl_is_neither_replaced_by_a_create_nor_removed_by_a_delete(aws, subject, made_first):
    it = subject("wafv2/web_acl_association")
    strict = it.known["strict"]["arn"]
    if made_first:
        make(it)
    aws.client("wafv2").associate_web_acl(WebACLArn=strict, ResourceArn=it.spec["resourceArn"])
    it.world.stepper.forget_reads()
    if not made_first:
        start(it)
        until(it, "Synced", "is not this object's")
    assert (delete(it), protector(it)) == ([], strict)


def acl_of(it) -> tuple[dict, dict]:
    _, _, name, id_ = it.spec["webAclArn"].split("/")
    this = {"Name": name, "Id": id_, "Scope": "REGIONAL"}
    read = it.aws.client("wafv2").get_web_acl(**this)
    return read["WebACL"], this | {"LockToken": read["LockToken"]}


def rewrite(it, rules: list[dict], **more) -> None:
    acl, this = acl_of(it)
    kept = {name: acl[name] for name in ("DefaultAction", "VisibilityConfig")}
    it.aws.client("wafv2").update_web_acl(**this, **kept, **more, Rules=rules)


def plain_rule(name: str, priority: int) -> dict:
    visibility = {"SampledRequestsEnabled": False, "CloudWatchMetricsEnabled": False, "MetricName": name}
    rule = {"Name": name, "Priority": priority, "Action": {"Block": {}}, "VisibilityConfig": visibility}
    return rule | {"Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ"]}}}


def test_a_groups_rule_keeps_whatever_else_the_web_acl_has_gained_since_it_was_read(aws, subject):
    it = subject("wafv2/web_acl_rule_group_association")
    make(it)
    [ours], theirs = acl_of(it)[0]["Rules"], plain_rule("theirs", 1)
    ours["Statement"]["ManagedRuleGroupStatement"]["ScopeDownStatement"] = theirs["Statement"]
    protection = {"OnSourceDDoSProtectionConfig": {"ALBLowReputationMode": "ALWAYS_ON"}}
    rewrite(it, [theirs, ours], **protection)
    aws.forget_calls()
    it.patch({"managedRuleGroup": {"version": "Version_2.0"}})
    it.world.wait(it.obj, unsettled)
    assert outcomes(aws) == [("UpdateWebACL", "WAFOptimisticLockException"), ("UpdateWebACL", None)]
    ours["Statement"]["ManagedRuleGroupStatement"]["Version"] = "Version_2.0"
    assert acl_of(it)[0]["Rules"] == [theirs, ours]
    assert it.name() == f"{it.spec['webAclArn']},common,managed,AWS:AWSManagedRulesCommonRuleSet:Version_2.0"
    delete(it)
    assert acl_of(it)[0].items() >= ({"Rules": [theirs]} | protection).items()


def test_a_group_of_the_other_sort_gets_a_new_rule(subject):
    it = subject("wafv2/web_acl_rule_group_association")
    make(it)
    group = it.known["group"]["arn"]
    change(it, managedRuleGroup=None, ruleGroupReference={"arn": group})
    assert [rule["Statement"] for rule in acl_of(it)[0]["Rules"]] == [{"RuleGroupReferenceStatement": {"ARN": group}}]
    assert it.name() == f"{it.spec['webAclArn']},common,custom,{group}"


def test_a_rule_of_another_sort_that_has_taken_the_name_is_left_alone(subject):
    it = subject("wafv2/web_acl_rule_group_association")
    make(it)
    rewrite(it, [plain_rule("common", 3)])
    it.world.stepper.forget_reads()
    it.patch({"priority": 11})
    until(it, "Synced", "managedRuleGroup is unset in AWS")
    assert delete(it) == []
    assert acl_of(it)[0]["Rules"] == [plain_rule("common", 3)]


def test_a_reply_without_the_web_acl_does_not_prove_a_rule_absent(aws, subject):
    it = subject("wafv2/web_acl_rule_group_association")
    make(it)
    with aws.canned("GetWebACL", b'{"LockToken": "1"}', 200, times=None):
        it.world.stepper.forget_reads()
        it.kube.delete(it.obj)
        until(it, "Synced", "describes nothing")


def test_the_policy_lets_a_web_acl_be_set_on_any_stage():
    statements = policy.document("WebACLAssociation.wafv2.aws.upbound.io")["Statement"]
    assert [each["Resource"] for each in statements if "apigateway:SetWebACL" in each["Action"]] == ["*"]
