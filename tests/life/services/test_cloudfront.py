"""What CloudFront's kinds do beyond the common life."""

import pytest

from life.shorthand import outcomes

DISTRIBUTION = "Distribution.cloudfront.aws.upbound.io"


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


@pytest.mark.parametrize(("waits", "status"), [(None, "Deployed"), (False, "InProgress")])
def test_a_new_distribution_is_ready_once_it_is_deployed(made, waits, status):
    assert made(DISTRIBUTION, waitForDeployment=waits).get()["status"]["atProvider"]["status"] == status
