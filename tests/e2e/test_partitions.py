"""Where calls would go, against botocore's endpoint rules. Nothing is sent."""

import re
import subprocess

from botocore.endpoint_provider import EndpointProvider
from botocore.exceptions import EndpointResolutionError
from botocore.loaders import Loader

from rig.process import ROOT
from rig.product import default_bin

FUTURE_REGIONS = ["eu-east-7", "cn-south-1", "us-gov-central-1", "eusc-de-west-2", "us-isob-north-3"]


def botocore_endpoints(rules, region):
    for fips, dual_stack in (False, False), (True, False), (False, True), (True, True):
        try:
            endpoint = rules.resolve_endpoint(Region=region, UseFIPS=fips, UseDualStack=dual_stack, ServiceType="ACM")
        except EndpointResolutionError:
            yield "-"
        else:
            scheme = next(iter(endpoint.properties.get("authSchemes", [])), {})
            yield f"{endpoint.url.removeprefix('https://')}/{scheme.get('signingRegion', region)}"


def test_every_host_and_signing_region_is_botocores():
    loader = Loader()
    partitions = loader.load_data("partitions")
    regions = [name for each in partitions["partitions"] for name in each["regions"] if not name.endswith("-global")]
    services = set(re.findall(r'^\{ "([^"]+)"', (ROOT / "executor/protocol/host_table.h").read_text(), re.MULTILINE))
    assert {"sts", "ec2", "iam", "s3"} <= services
    theirs = {}
    for service in services:
        rules = EndpointProvider(loader.load_service_model(service, "endpoint-rule-set-1"), partitions)
        theirs |= {f"{service} {region}": [*botocore_endpoints(rules, region)] for region in regions + FUTURE_REGIONS}
    assert all(hosts != ["-"] * 4 for name, hosts in theirs.items() if name.endswith(" us-east-1"))
    printed = subprocess.check_output(
        [default_bin().parent / "tests/print_endpoints"], input="\n".join(theirs), text=True
    )
    assert dict(zip(theirs, map(str.split, printed.splitlines()), strict=True)) == theirs
