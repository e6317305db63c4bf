"""Where calls would go in each partition, against botocore's endpoint rules. Nothing is sent."""

import subprocess
from urllib.parse import urlsplit

import botocore.session
import pytest
from botocore.config import Config

from rig.product import default_bin


def botocore_endpoint(session, service, region):
    """The host, and the region to sign with."""
    config = Config(s3={"us_east_1_regional_endpoint": "regional"})
    client = session.create_client(service, region, aws_access_key_id="a", aws_secret_access_key="b", config=config)
    rules = client._ruleset_resolver._provider
    endpoint = rules.resolve_endpoint(Region=region, UseFIPS=False, UseDualStack=False)
    scheme = next(iter(endpoint.properties.get("authSchemes", [])), {})
    return urlsplit(endpoint.url).netloc, scheme.get("signingRegion", region)


@pytest.mark.usefixtures("aws")
@pytest.mark.parametrize("partition", ["aws", "aws-cn", "aws-us-gov", "aws-eusc"])
def test_hosts_and_signing_regions_are_botocores(partition):
    session = botocore.session.Session()
    regions = session.get_available_regions("ec2", partition)[-3:]
    printed = subprocess.check_output([default_bin().parent / "tests/print_endpoints", *regions], text=True)
    ours = {(service, region): tuple(rest) for service, region, *rest in map(str.split, printed.splitlines())}
    assert {"sts", "ec2", "iam", "s3"} <= {service for service, _ in ours}
    assert ours == {place: botocore_endpoint(session, *place) for place in ours}
