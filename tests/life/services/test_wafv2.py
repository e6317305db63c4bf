"""What WAF's kinds do beyond the common life."""

from life.shorthand import outcomes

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
