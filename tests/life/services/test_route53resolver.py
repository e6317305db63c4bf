"""Route 53 Resolver's guards and quirks."""

from life.shorthand import actions, change, delete, make, shown, until

ADD, DROP = "AssociateResolverEndpointIpAddress", "DisassociateResolverEndpointIpAddress"


def test_an_address_that_aws_chose_stays_while_its_subnet_is_listed(subject):
    it = subject("route53resolver/endpoint")
    make(it)
    first, second = it.spec["ipAddress"]
    [chosen] = [each["ip"] for each in shown(it)["ipAddress"] if each["subnetId"] == first["subnetId"]]
    assert change(it, ipAddress=[second, first]) == []
    assert actions(change(it, ipAddress=[first, first | {"ip": chosen}])) == [ADD, DROP]
    assert chosen in [each["ip"] for each in shown(it)["ipAddress"]]


def test_a_final_dot_and_capitals_make_no_other_domain(subject):
    it = subject("route53resolver/rule")
    make(it)
    assert change(it, domainName="Corp.Example.com.") == []


def test_a_rule_cannot_lose_its_endpoint(subject, aws):
    it = subject("route53resolver/rule")
    make(it)
    aws.forget_calls()
    it.patch({"resolverEndpointId": None})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_a_rule_with_no_targets_can_be_renamed(subject):
    it = subject("route53resolver/rule")
    make(it, ruleType="SYSTEM", resolverEndpointId=None, resolverEndpointIdRef=None, targetIp=None)
    [call] = change(it, name="renamed")
    assert call.params["Config"] == {"Name": "renamed"}


def test_dnssec_is_let_go_once_its_vpc_is_gone(subject, aws):
    it = subject("route53resolver/dnssec_config")
    make(it)
    aws.client("ec2").delete_vpc(VpcId=shown(it)["resourceId"])
    it.world.stepper.forget_reads()
    aws.fail("UpdateResolverDnssecConfig", "AccessDeniedException", 400, times=None)
    assert delete(it) == []
