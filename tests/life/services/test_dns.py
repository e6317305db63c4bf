"""What Route 53's kinds and a listener's certificates do beyond the common life, in virtual time."""

import pytest

from life.shorthand import change, delete, make
from life.simulation import condition, unsettled
from rig.front import route53
from rig.managed import edit, external_name


def test_a_certificate_that_is_the_default_too_stays_at_a_delete(aws, subject):
    it = subject("elbv2/lb_listener_certificate")
    make(it, certificateArn=it.known["listener"]["certificateArn"])
    assert len(aws.writes("AddListenerCertificates")) == 1
    assert delete(it) == []


def test_a_trust_store_gets_its_whole_bundle_and_no_empty_version(subject):
    it = subject("elbv2/lb_trust_store")
    arn = external_name(make(it, name=None, caCertificatesBundleS3ObjectVersion="first"))
    [call] = change(it, caCertificatesBundleS3ObjectVersion=None)
    bundle = {"CaCertificatesBundleS3Bucket": "authorities", "CaCertificatesBundleS3Key": "partners.pem"}
    assert call.params == {"TrustStoreArn": arn} | bundle


@pytest.mark.parametrize(
    ("example", "create"), [("health_check", "CreateHealthCheck"), ("delegation_set", "CreateReusableDelegationSet")]
)
def test_a_lost_create_is_deleted_by_its_caller_reference_and_no_other(aws, subject, example, create):
    it = subject(f"route53/{example}")
    others = it.world.listed(it.kind, "us-east-1")
    it.world.kill_during(create, it.create, it.obj)
    assert len(it.world.listed(it.kind, "us-east-1")) == len(others) + 1 == 2
    assert aws.writes(create)[0].params["CallerReference"].startswith(f"{it.spec['referenceName']}-")
    assert [call.action for call in delete(it)] == [create.replace("Create", "Delete")]
    assert it.world.listed(it.kind, "us-east-1") == others


def test_a_trigger_has_the_alarm_read_again(subject):
    it = subject("route53/health_check")
    alarm = {"cloudwatchAlarmName": "load", "cloudwatchAlarmRegion": "eu-west-1", "triggers": {"limit": "1"}}
    id = external_name(make(it, type="CLOUDWATCH_METRIC", ipAddress=None, searchString=None, enableSni=False, **alarm))
    assert it.aws.writes("UpdateHealthCheck") == []
    [call] = change(it, triggers={"limit": "2"})
    assert call.params == {"HealthCheckId": id, "AlarmIdentifier": {"Region": "eu-west-1", "Name": "load"}}


def test_a_health_check_in_another_spelling_is_no_drift(aws, subject):
    it = subject("route53/health_check")
    id = external_name(make(it, ipAddress="2001:DB8:0:0::1", regions=[]))
    everywhere = aws.client("route53").meta.service_model.shape_for("HealthCheckRegion").enum
    aws.client("route53").update_health_check(HealthCheckId=id, Regions=everywhere)
    it.world.assert_quiet(it.obj)


def test_signing_is_on_by_default_and_ready_only_in_sync(aws, subject):
    it = subject("route53/hosted_zone_dnssec")
    route53.settings(aws)["pending"] = True
    del it.spec["signingStatus"]
    it.create()
    waiting = it.world.wait(it.obj, lambda _: [] if len(aws.calls("GetChange")) > 1 else ["no wait"])
    assert condition(waiting, "Ready")["status"] == "False"
    route53.settings(aws)["pending"] = False
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["signingStatus"] == "SIGNING"
    assert [call.action for call in aws.writes()] == ["EnableHostedZoneDNSSEC"]


def test_an_unsigned_zone_is_neither_signed_nor_called_at_a_delete(aws, subject):
    it = subject("route53/hosted_zone_dnssec")
    make(it, signingStatus="NOT_SIGNING")
    assert aws.writes() + delete(it) == []


def test_a_log_group_may_lack_its_wildcard(subject):
    it = subject("route53/query_log")
    make(it, cloudwatchLogGroupArn=it.spec["cloudwatchLogGroupArn"].removesuffix(":*"))
    it.world.assert_quiet(it.obj)


def test_a_traffic_policy_is_found_on_a_later_page_and_deleted_with_all_versions(aws, subject):
    it, client = subject("route53/traffic_policy"), aws.client("route53")
    route53.settings(aws)["page"] = 1
    client.create_traffic_policy(Name="other", Document=it.spec["document"])
    id = external_name(make(it))
    for _ in range(2):
        client.create_traffic_policy_version(Id=id, Document=it.spec["document"].replace(" ", ""), Comment="first")
    it.world.assert_quiet(it.obj)
    assert [int(call.params["Version"]) for call in delete(it)] == [1, 2, 3]
    assert [each["Name"] for each in client.list_traffic_policies()["TrafficPolicySummaries"]] == ["other"]


def test_a_policy_instance_is_found_on_a_later_page(aws, subject):
    it = subject("route53/traffic_policy_instance")
    route53.settings(aws)["page"] = 1
    ids = {"HostedZoneId": it.spec["hostedZoneId"], "TrafficPolicyId": it.spec["trafficPolicyId"]}
    aws.client("route53").create_traffic_policy_instance(Name="a.example.com", TTL=1, TrafficPolicyVersion=1, **ids)
    it.world.kill_during("CreateTrafficPolicyInstance", it.create, it.obj)
    assert it.world.wait(it.obj, unsettled)["status"]["atProvider"]["name"] == "www.example.com"
    assert len(aws.writes("CreateTrafficPolicyInstance")) == 1


def test_an_association_needs_no_right_to_its_change_and_goes_with_its_vpc(aws, subject):
    it = subject("route53/zone_association")
    with aws.fail("GetChange", "AccessDenied", 403, times=None):
        make(it)
    aws.client("ec2").delete_vpc(VpcId=it.spec["vpcId"])
    it.world.stepper.wait_until(it.world.stepper.now() + 600_000)
    assert delete(it) == []


def test_an_association_in_another_region_is_imported_by_three_parts(aws, subject):
    it = subject("route53/zone_association")
    vpc = aws.client("ec2", "eu-west-1").create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    place = {"VPCId": vpc, "VPCRegion": "eu-west-1"}
    aws.client("route53").associate_vpc_with_hosted_zone(HostedZoneId=it.spec["zoneId"], VPC=place)
    make(it, f"{it.spec['zoneId']}:{vpc}:eu-west-1", vpcId=vpc)
    assert aws.writes() == []
    assert [call.params["VPC"] for call in delete(it)] == [place]


def test_a_resolver_configuration_does_not_move_the_setting_of_the_vpc_that_it_leaves(aws, subject):
    it = subject("route53/resolver_config")
    make(it)
    assert [call.params["ResourceId"] for call in change(it, resourceId=it.known["vpc2"]["id"])] == [
        it.known["vpc2"]["id"]
    ]
    assert delete(it) == []


def test_an_association_keeps_the_region_that_a_provider_filled_in(aws, subject):
    it = subject("route53/zone_association")
    vpc = aws.client("ec2", "eu-west-1").create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    place = {"VPCId": vpc, "VPCRegion": "eu-west-1"}
    aws.client("route53").associate_vpc_with_hosted_zone(HostedZoneId=it.spec["zoneId"], VPC=place)
    it.spec["vpcId"] = vpc
    it.create(f"{it.spec['zoneId']}:{vpc}")
    it.kube.patch(it.obj, edit(vpcRegion="eu-west-1"), "trimtab")
    it.world.wait(it.obj, unsettled)
    assert aws.writes() == []
    assert [call.params["VPC"] for call in delete(it)] == [place]


def test_a_passing_state_of_signing_in_the_spec_is_no_order(aws, subject):
    it = subject("route53/hosted_zone_dnssec")
    aws.client("route53").enable_hosted_zone_dnssec(HostedZoneId=it.spec["hostedZoneId"])
    del it.spec["signingStatus"]
    it.create(it.spec["hostedZoneId"])
    it.kube.patch(it.obj, edit(signingStatus="ACTION_NEEDED"), "trimtab")
    assert it.world.wait(it.obj, unsettled)["spec"]["forProvider"]["signingStatus"] == "SIGNING"
    assert aws.writes() == []


def test_a_health_check_s_type_may_be_in_small_letters(aws, subject):
    it = subject("route53/health_check")
    make(it, type="https_str_match", enableSni=False)
    config = aws.writes("CreateHealthCheck")[0].params["HealthCheckConfig"]
    assert (config["Type"], config["EnableSNI"]) == ("HTTPS_STR_MATCH", False)
    it.world.assert_quiet(it.obj)


def test_a_listing_that_fails_does_not_prove_a_policy_instance_gone(aws, subject):
    it = subject("route53/traffic_policy_instance")
    make(it)
    with aws.fail("ListTrafficPolicyInstances", "NoSuchTrafficPolicyInstance", 404, times=None):
        it.world.stepper.wait_until(it.world.stepper.now() + 600_000)
        assert [call.action for call in delete(it)] == ["DeleteTrafficPolicyInstance"]


def test_a_resolver_configuration_that_is_listed_already_is_taken_over(aws, subject):
    it = subject("route53/resolver_config")
    resolver = aws.client("route53resolver")
    before = resolver.update_resolver_config(ResourceId=it.spec["resourceId"], AutodefinedReverseFlag="ENABLE")
    assert external_name(make(it)) == before["ResolverConfig"]["Id"]
    assert [each["AutodefinedReverse"] for each in resolver.list_resolver_configs()["ResolverConfigs"]] == ["DISABLED"]
