"""What WAF's kinds do beyond the common life."""

import ipaddress
import json
import subprocess

import pytest

from life.shorthand import actions, change, delete, make, outcomes, poll, start, until
from life.simulation import unsettled
from rig import policy
from rig.process import clean_environment
from rig.product import default_bin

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


def group_rule(name: str, priority: int) -> dict:
    rule = plain_rule(name, priority) | {"OverrideAction": {"None": {}}}
    del rule["Action"]
    return rule | {"Statement": {"ManagedRuleGroupStatement": {"VendorName": "AWS", "Name": name}}}


def rules_of(it, added: dict | None = None) -> list[str]:
    """The names of a WebACL object's rules in WAF, after somebody else has added one."""
    client, this = it.aws.client("wafv2"), {"Id": it.name(), "Name": "example", "Scope": "REGIONAL"}
    if added:
        read = client.get_web_acl(**this)
        kept = {name: read["WebACL"][name] for name in ("DefaultAction", "VisibilityConfig", "Description")}
        client.update_web_acl(**this, **kept, LockToken=read["LockToken"], Rules=[*read["WebACL"]["Rules"], added])
    return [rule["Name"] for rule in client.get_web_acl(**this)["WebACL"]["Rules"]]


def take_over(it) -> list:
    """A new object with no binding gets the web ACL. Returns the writes that this leads to."""
    name = it.name()
    it.orphan()
    it.aws.forget_calls()
    it.world.stepper.forget_reads()
    make(it, name)
    return [action for action in actions(it.aws.writes()) if action != "TagResource"]


@pytest.mark.parametrize("taken_over", [False, True])
def test_a_web_acl_and_an_association_keep_each_others_rules(subject, taken_over):
    it = subject("wafv2/web_acl")
    arn = make(it, ruleJson=json.dumps([plain_rule("plain", 1), group_rule("own", 2)]))["status"]["atProvider"]["arn"]
    group = {"vendorName": "AWS", "name": "AWSManagedRulesCommonRuleSet"}
    fields = {"region": "us-east-1", "webAclArn": arn, "ruleName": "common", "priority": 10, "managedRuleGroup": group}
    association = it.obj | {"kind": "WebACLRuleGroupAssociation", "spec": {"forProvider": fields}}
    it.kube.create(association)
    it.world.wait(association, unsettled)
    assert (take_over(it) if taken_over else poll(it)) == []
    change(it, ruleJson=json.dumps([plain_rule("plain", 3)]))
    assert rules_of(it) == ["plain", "common"]
    change(it, description="Another")
    assert rules_of(it) == ["plain", "common"]
    change(it, ruleJson=None)
    assert rules_of(it) == ["common"]
    it.world.assert_quiet(it.obj)
    it.world.assert_quiet(association)


def test_a_name_that_has_left_rule_json_is_free_for_an_association(subject):
    it = subject("wafv2/web_acl")
    make(it, ruleJson=json.dumps([group_rule("common", 1)]))
    change(it, ruleJson="[]")
    assert rules_of(it, added=group_rule("common", 1)) == ["common"]
    assert poll(it) == []


def test_an_added_rule_that_applies_no_group_is_undone(subject):
    it = subject("wafv2/web_acl")
    make(it, ruleJson=json.dumps([group_rule("own", 1)]))
    rules_of(it, added=plain_rule("stray", 2))
    assert (actions(poll(it)), rules_of(it)) == (["UpdateWebACL"], ["own"])


def test_a_priority_that_an_association_has_is_refused_by_name(aws, subject):
    it = subject("wafv2/web_acl")
    make(it, ruleJson="[]")
    rules_of(it, added=group_rule("common", 1))
    aws.forget_calls()
    it.world.stepper.forget_reads()
    it.patch({"ruleJson": json.dumps([plain_rule("plain", 1)])})
    until(it, "Synced", "gives plain the priority of the rule common")
    assert aws.writes() == []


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


def test_an_import_leaves_a_groups_rule_to_its_web_acl(tmp_path):
    options = ["--kubeconfig", tmp_path / "absent", "--region", "us-east-1", "--kind", "WebACLRuleGroupAssociation"]
    argv = [default_bin() / "trimtab", "import", *options]
    done = subprocess.run(argv, env=clean_environment(), check=False, capture_output=True, text=True)
    assert 'no kind or service "WebACLRuleGroupAssociation" to import' in done.stderr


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
