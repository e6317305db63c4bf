"""What CloudFront's kinds do beyond the common life."""

import pytest

from life.shorthand import actions, change, make, outcomes, poll, set_secret, start, until
from life.simulation import unsettled

DISTRIBUTION = "Distribution.cloudfront.aws.upbound.io"
NO_KEY = {
    "ParametersInCacheKeyAndForwardedToOrigin": {
        "EnableAcceptEncodingGzip": False,
        "HeadersConfig": {"HeaderBehavior": "none"},
        "CookiesConfig": {"CookieBehavior": "none"},
        "QueryStringsConfig": {"QueryStringBehavior": "none"},
    }
}


def test_a_distribution_that_changed_since_it_was_read_is_read_again(aws, made):
    life, client = made(DISTRIBUTION), aws.client("cloudfront")
    theirs = client.get_distribution_config(Id=life.name())
    config = theirs["DistributionConfig"]
    config["Origins"]["Items"][0] |= {"OriginPath": "/theirs"}
    config["Origins"]["Items"][0]["S3OriginConfig"]["OriginReadTimeout"] = 45  # the kind has no field for this
    client.update_distribution(Id=life.name(), IfMatch=theirs["ETag"], DistributionConfig=config)
    life.patch({"origin": [{"originId": "site", "domainName": "new.s3.amazonaws.com"}]})
    life.converge(patient=True)
    assert outcomes(aws) == [("UpdateDistribution", "PreconditionFailed"), ("UpdateDistribution", None)]
    config["Origins"]["Items"][0]["DomainName"] = "new.s3.amazonaws.com"
    assert client.get_distribution_config(Id=life.name())["DistributionConfig"] == config


@pytest.mark.parametrize("retained", [False, True])
def test_a_distribution_is_disabled_and_deployed_before_it_is_deleted(aws, made, retained):
    life = made(DISTRIBUTION, retainOnDelete=retained)
    life.delete()
    assert outcomes(aws) == [("UpdateDistribution", None)] + [("DeleteDistribution", None)] * (not retained)
    left = aws.client("cloudfront").list_distributions()["DistributionList"].get("Items", [])
    assert [each["Enabled"] for each in left] == [False] * retained


@pytest.mark.parametrize("state", ["on", "off", "gone"])
def test_a_continuous_deployment_policy_is_turned_off_before_its_distribution(aws, made, state):
    client, id_ = aws.client("cloudfront"), "gone"
    config = {
        "StagingDistributionDnsNames": {"Quantity": 1, "Items": ["d1.cloudfront.net"]},
        "Enabled": state == "on",
        "TrafficConfig": {"Type": "SingleWeight", "SingleWeightConfig": {"Weight": 0.125}},
    }
    if state != "gone":
        reply = client.create_continuous_deployment_policy(ContinuousDeploymentPolicyConfig=config)
        id_ = reply["ContinuousDeploymentPolicy"]["Id"]
    made(DISTRIBUTION, continuousDeploymentPolicyId=id_).delete()
    first = [("UpdateContinuousDeploymentPolicy", None)] * (state == "on")
    assert outcomes(aws) == [*first, ("UpdateDistribution", None), ("DeleteDistribution", None)]
    if state != "gone":
        left = client.get_continuous_deployment_policy(Id=id_)["ContinuousDeploymentPolicy"]
        assert left["ContinuousDeploymentPolicyConfig"] == config | {"Enabled": False}


@pytest.mark.parametrize(("waits", "status"), [(None, "Deployed"), (False, "InProgress")])
def test_a_new_distribution_is_ready_once_it_is_deployed(made, waits, status):
    assert made(DISTRIBUTION, waitForDeployment=waits).get()["status"]["atProvider"]["status"] == status


def test_a_certificate_without_a_minimum_protocol_gets_upstreams(aws, subject):
    make(
        subject("cloudfront/distribution"), viewerCertificate={"iamCertificateId": "A1", "sslSupportMethod": "sni-only"}
    )
    config = aws.writes()[0].params["DistributionConfigWithTags"]["DistributionConfig"]
    assert config["ViewerCertificate"]["MinimumProtocolVersion"] == "TLSv1"


def test_removing_its_signers_opens_an_ordered_behavior_and_not_the_default_one(subject):
    it = subject("cloudfront/distribution")
    plain, signers = it.spec["defaultCacheBehavior"], {"trustedKeyGroups": ["group-1"], "trustedSigners": ["self"]}
    ordered = plain | {"pathPattern": "/a/*"}
    make(it, defaultCacheBehavior=plain | signers, orderedCacheBehavior=[ordered | signers])
    [call] = change(it, defaultCacheBehavior=dict.fromkeys(signers), orderedCacheBehavior=[ordered])
    config = call.params["DistributionConfig"]
    for behavior, signed in ((config["DefaultCacheBehavior"], True), (config["CacheBehaviors"]["Items"][0], False)):
        assert behavior["TrustedKeyGroups"]["Enabled"] == behavior["TrustedSigners"]["Enabled"] == signed


def test_a_policy_that_changed_since_it_was_read_is_read_again(aws, made):
    life, client = made("CachePolicy.cloudfront.aws.upbound.io"), aws.client("cloudfront")
    theirs = client.get_cache_policy_config(Id=life.name())
    config = theirs["CachePolicyConfig"]
    config["ParametersInCacheKeyAndForwardedToOrigin"]["EnableAcceptEncodingGzip"] = True
    client.update_cache_policy(Id=life.name(), IfMatch=theirs["ETag"], CachePolicyConfig=config)
    life.patch({"comment": "Ours"})
    life.converge(patient=True)
    assert outcomes(aws) == [("UpdateCachePolicy", "PreconditionFailed"), ("UpdateCachePolicy", None)]
    assert client.get_cache_policy_config(Id=life.name())["CachePolicyConfig"] == config | {"Comment": "Ours"}


def test_a_namesake_on_a_later_page_is_found(aws, subject):
    it, client = subject("cloudfront/cache_policy"), aws.client("cloudfront")
    made = [
        client.create_cache_policy(CachePolicyConfig={"Name": name, "MinTTL": 0} | NO_KEY) for name in ("a", "example")
    ]
    aws.page_size = 1
    start(it)
    until(it, "Synced", f"{made[1]['CachePolicy']['Id']} already exists")
    assert aws.writes() == []


def test_a_list_that_somebody_added_goes_with_its_behavior(aws, subject):
    it, client = subject("cloudfront/origin_request_policy"), aws.client("cloudfront")
    make(it)
    theirs = client.get_origin_request_policy_config(Id=it.name())
    stray = {"CookiesConfig": {"CookieBehavior": "whitelist", "Cookies": {"Quantity": 1, "Items": ["stray"]}}}
    config = theirs["OriginRequestPolicyConfig"] | stray
    client.update_origin_request_policy(Id=it.name(), IfMatch=theirs["ETag"], OriginRequestPolicyConfig=config)
    [mended] = poll(it)
    assert mended.params["OriginRequestPolicyConfig"]["CookiesConfig"] == {"CookieBehavior": "all"}


@pytest.mark.parametrize(("given", "name"), [(None, "example"), ("for-the-api", "for-the-api")])
def test_a_request_policy_is_named_after_the_external_name_which_then_is_its_id(aws, subject, given, name):
    it = subject("cloudfront/origin_request_policy")
    make(it, given)
    change(it, comment="Another")
    config = aws.client("cloudfront").get_origin_request_policy_config(Id=it.name())["OriginRequestPolicyConfig"]
    assert (config["Name"], config["Comment"]) == (name, "Another")


def test_a_security_header_whose_values_are_all_false_is_still_set_and_removed(subject):
    it = subject("cloudfront/response_headers_policy")
    make(it)
    for options, sent in (({"override": False}, {"Override": False}), (None, None)):
        [call] = change(it, securityHeadersConfig={"contentTypeOptions": options})
        assert call.params["ResponseHeadersPolicyConfig"]["SecurityHeadersConfig"].get("ContentTypeOptions") == sent


def test_another_public_key_needs_a_new_resource(aws, subject):
    it = subject("cloudfront/public_key")
    make(it)
    aws.forget_calls()
    set_secret(it, "another key")
    refused = until(it, "Synced", "encodedKeySecretRef differs")
    assert "another key" not in repr(refused)
    assert aws.writes() == []


def test_a_wrong_number_of_protocols_is_refused(aws, subject):
    it = subject("cloudfront/vpc_origin")
    it.spec["vpcOriginEndpointConfig"]["originSslProtocols"]["quantity"] = 2
    start(it)
    until(it, "Synced", "quantity must be the number of its items")
    assert aws.writes() == []


def code_of(aws, stage: str) -> str:
    return aws.client("cloudfront").get_function(Name="example", Stage=stage)["FunctionCode"].read().decode()


def edit_draft(aws, code: str) -> None:
    client = aws.client("cloudfront")
    draft = client.describe_function(Name="example", Stage="DEVELOPMENT")
    config = draft["FunctionSummary"]["FunctionConfig"]
    client.update_function(Name="example", IfMatch=draft["ETag"], FunctionConfig=config, FunctionCode=code.encode())


def test_a_function_goes_live_only_while_it_is_to_be_published(aws, subject):
    it = subject("cloudfront/function")
    make(it)
    first = it.secrets[0]["stringData"]["value"]
    assert change(it, publish=False) == []
    set_secret(it, "// the next version")
    assert actions(poll(it)) == ["UpdateFunction"]
    assert (code_of(aws, "DEVELOPMENT"), code_of(aws, "LIVE")) == ("// the next version", first)
    assert actions(change(it, publish=True)) == ["PublishFunction"]
    assert code_of(aws, "LIVE") == "// the next version"
    assert "the next version" not in repr([it.get(), it.world.history()])


@pytest.mark.parametrize("imported", [False, True])
def test_somebody_elses_draft_is_undone_and_never_published(aws, subject, imported):
    it = subject("cloudfront/function")
    make(it)
    if imported:
        it.orphan()
    edit_draft(aws, "// theirs")
    if imported:
        aws.forget_calls()
        it.world.stepper.forget_reads()
        it.create("example")
        it.world.wait(it.obj, unsettled)
    assert actions(aws.writes() if imported else poll(it)) == ["UpdateFunction"]
    assert code_of(aws, "DEVELOPMENT") == code_of(aws, "LIVE") == it.secrets[0]["stringData"]["value"]


def test_code_that_only_starts_a_function_is_left_to_others(aws, subject):
    it = subject("cloudfront/function")
    make(it, initial={"codeSecretRef": it.spec["codeSecretRef"]}, codeSecretRef=None)
    first = code_of(aws, "LIVE")
    edit_draft(aws, "// theirs")
    assert poll(it) == []
    assert actions(change(it, comment="Another")) == ["UpdateFunction"]
    assert (code_of(aws, "DEVELOPMENT"), code_of(aws, "LIVE")) == ("// theirs", first)
