"""The namespaced groups, and what one namespace may use of another's."""

import base64

import pytest

from e2e.shorthand import at_provider, complaint, vpcs, wait_new_id, within
from rig import ApiError, load_manifests, wait_for
from rig.cluster import NAMESPACE
from rig.front import OTHER_ACCOUNT
from rig.inventory import tags_of
from rig.managed import EXAMPLES, ec2_object, external_name
from rig.provider_config import credentials_secret, provider_config

pytestmark = pytest.mark.kinds(
    *(f"{kind}.ec2.aws.m.upbound.io" for kind in ("VPC", "Subnet")), "VPC.ec2.aws.upbound.io", "s3.aws.m.upbound.io"
)
LOCAL = {"kind": "ProviderConfig", "name": "team"}


@pytest.fixture(autouse=True)
def _namespaces(kube):
    kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in ("red", "blue"))


def network(namespace, **spec):
    return within(namespace, ec2_object("VPC", "net", cidrBlock="10.0.0.0/16"), **spec)


def subnet(namespace, name="a", third=0, **fields):
    return within(namespace, ec2_object("Subnet", name, cidrBlock=f"10.0.{third}.0/24", **fields))


def test_one_name_in_two_namespaces_and_the_cluster_is_three_resources(kube, aws, trimtab, wait_quiet, assert_quiet):
    networks = [network("red"), network("blue"), ec2_object("VPC", "net", cidrBlock="10.0.0.0/16")]
    subnets = [
        subnet("red", vpcIdRef={"name": "net"}),
        subnet("blue", vpcIdSelector={}),
        subnet("blue", "across", 1, vpcIdRef={"name": "net", "namespace": "red"}),
    ]
    kube.apply([subnets, networks])
    red, blue, shared = map(external_name, kube.wait_ready(networks))
    ready = kube.wait_ready(subnets)
    assert set(vpcs(aws)) == {red, blue, shared}
    assert [at_provider(obj)["vpcId"] for obj in ready] == [red, blue, red]
    assert ready[1]["spec"]["forProvider"]["vpcIdRef"] == {"name": "net", "namespace": "blue"}
    assert tags_of(vpcs(aws)[red])["crossplane-kind"] == "vpc.ec2.aws.m.upbound.io"
    assert {event["metadata"]["namespace"] for event in kube.events(subnets[2])} == {"blue"}

    usage = wait_for(lambda: kube.get("ProviderConfigUsage.aws.m.upbound.io", ready[0]["metadata"]["uid"], "red"))
    assert usage["providerConfigRef"] == {"kind": "ClusterProviderConfig", "name": "default"}
    assert usage["metadata"]["labels"]["crossplane.io/provider-config-kind"] == "ClusterProviderConfig"
    wait_for(lambda: kube.get("ClusterProviderConfig", "default").get("status", {}).get("users") == 5)
    wait_quiet()
    assert_quiet()

    aws.client("ec2").delete_subnet(SubnetId=external_name(ready[1]))
    wait_new_id(kube, subnets[1], external_name(ready[1]))
    kube.delete([subnets, networks[:2]])
    kube.wait_gone([subnets, networks[:2]])
    assert set(vpcs(aws)) == {shared}


def test_a_namespace_can_use_neither_anothers_config_nor_its_secret(kube, aws, unstarted_trimtab):
    unstarted_trimtab.start(tenant_endpoints=aws.url)
    config = provider_config(aws.url, "team")
    assert config["spec"]["credentials"]["secretRef"]["namespace"] == NAMESPACE
    red, blue = (network(namespace, providerConfigRef=LOCAL) for namespace in ("red", "blue"))
    kube.apply([within("red", config), red, blue])
    complaint(kube, red, "Secret red/aws-credentials does not exist")

    kube.apply(within("red", credentials_secret(aws.add_key(OTHER_ACCOUNT))))
    kube.wait_ready(red)
    assert "does not exist" in complaint(kube, blue, "team")
    kube.patch(blue, {"spec": {"providerConfigRef": {"name": "../red/team"}}})
    complaint(kube, blue, "../red/team")
    kube.patch(blue, {"spec": {"providerConfigRef": {"kind": "Secret"}}})
    complaint(kube, blue, "must be ClusterProviderConfig or ProviderConfig")
    assert [call.account for call in aws.writes("CreateVpc")] == [OTHER_ACCOUNT]


def test_the_example_writes_its_secret_in_its_own_namespace(kube, trimtab):
    [bucket] = load_manifests(EXAMPLES / "namespaced-bucket.yaml")
    bucket["metadata"]["namespace"] = "red"
    kube.wait_ready(kube.apply(bucket))
    secret = wait_for(lambda: kube.get("Secret", bucket["spec"]["writeConnectionSecretToRef"]["name"], "red"))
    assert base64.b64decode(secret["data"]["id"]).decode() == bucket["metadata"]["name"]
    with pytest.raises(ApiError, match="unknown field"):
        kube.patch(bucket, {"spec": {"writeConnectionSecretToRef": {"namespace": "blue"}}})


def test_an_open_create_does_not_take_a_namesakes_resource(kube, aws, trimtab):
    theirs = external_name(kube.wait_ready(kube.apply(network("red"))))
    interrupted = network("blue")
    interrupted["metadata"]["annotations"] = {"crossplane.io/external-create-pending": "2025-01-01T00:00:00Z"}
    ours = external_name(kube.wait_ready(kube.apply(interrupted)))
    assert sorted(vpcs(aws)) == sorted([theirs, ours])


def test_a_younger_object_in_another_scope_cannot_delete_a_resource(kube, aws, trimtab):
    owner = kube.wait_ready(kube.apply(ec2_object("VPC", "net", cidrBlock="10.0.0.0/16")))
    claimant = network("red")
    claimant["metadata"]["annotations"] = {"crossplane.io/external-name": external_name(owner)}
    complaint(kube, kube.apply(claimant), "older claim")
    kube.delete(claimant)
    kube.wait_gone(claimant)
    assert list(vpcs(aws)) == [external_name(owner)]
