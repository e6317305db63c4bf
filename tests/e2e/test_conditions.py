"""What is wrong with one object is said on that object, costs the others nothing, and ends once it is mended."""

import base64
import contextlib
import json

import pytest

from rig import Key, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory, tags_of
from rig.managed import ec2_object, edit, external_name
from rig.process import Port
from rig.provider_config import credentials_secret, provider_config

VPC = ec2_object("VPC", "good", cidrBlock="10.0.0.0/16")
SUFFERER = ec2_object("VPC", "sufferer", config="other", cidrBlock="10.1.0.0/16")
IN_VPC = {"vpcIdRef": {"name": "good"}}


@pytest.fixture
def trimtab(unstarted_trimtab):
    """Recovery must not have to wait for a poll."""
    return unstarted_trimtab.start(poll="1h")


@pytest.fixture
def complains(kube, trimtab):
    """Checks that the object says all of `words`, as a condition and as an event, and that another gets on."""

    def check(obj, *words):
        stored = kube.wait_condition(obj, "Synced", "False", reason="ReconcileError", message=words[0])
        message = kube.condition(stored, "Synced")["message"]
        assert [word for word in words if word not in message] == [], message
        assert kube.condition(stored, "Ready").get("status") != "True"
        wait_for(
            lambda: any(e["type"] == "Warning" and words[0] in e["message"] for e in kube.events(obj)),
            what="a Warning event",
        )
        kube.wait_ready(kube.apply(ec2_object("InternetGateway", "bystander")))

    return check


@pytest.mark.parametrize(
    ("fields", "words", "mended"),
    [
        pytest.param(
            {"cidrBlock": "10.0.1/24"},
            ["cidrBlock", "10.0.1/24", "such as"],
            {"cidrBlock": "10.0.1.0/24"},
            id="a malformed CIDR",
        ),
        pytest.param(
            {"cidrBlock": "10.0.1.0/24", "privateDnsHostnameTypeOnLaunch": "pet-name"},
            ["privateDnsHostnameTypeOnLaunch", "pet-name", "ip-name", "resource-name"],
            {"privateDnsHostnameTypeOnLaunch": "ip-name"},
            id="an unknown choice",
        ),
    ],
)
def test_a_bad_value_is_named_and_never_sent(fields, words, mended, kube, aws, complains):
    _, subnet = kube.apply([VPC, ec2_object("Subnet", "bad", **IN_VPC, **fields)])
    complains(subnet, *words)
    assert aws.calls("CreateSubnet") == []
    kube.wait_ready(kube.patch(subnet, edit(**mended)))


def test_a_route_with_two_targets_names_both(kube, aws, complains):
    route = ec2_object(
        "Route",
        "bad",
        routeTableIdRef={"name": "good"},
        destinationCidrBlock="0.0.0.0/0",
        gatewayIdRef={"name": "good"},
        natGatewayId="nat-0123456789abcdef0",
    )
    kube.apply([VPC, route, *(ec2_object(kind, "good", **IN_VPC) for kind in ("RouteTable", "InternetGateway"))])
    complains(route, "natGatewayId", "gatewayId")
    assert aws.calls("CreateRoute") == []
    kube.wait_ready(kube.patch(route, edit(natGatewayId=None)))


def test_a_value_that_aws_refuses_is_reported_in_its_words(kube, aws, complains):
    _, subnet = kube.apply([VPC, ec2_object("Subnet", "bad", **IN_VPC, cidrBlock="10.0.1.0/30")])
    complains(subnet, "InvalidSubnet.Range", "create failed", "The CIDR '10.0.1.0/30' is invalid")
    assert "crossplane.io/external-create-failed" in kube.get(subnet)["metadata"]["annotations"]
    ready = kube.wait_ready(kube.patch(subnet, edit(cidrBlock="10.0.1.0/24")))
    assert list(inventory(aws)["Subnet"]) == [external_name(ready)]


def test_an_object_that_was_never_created_can_be_deleted(kube, aws, complains):
    _, subnet = kube.apply([VPC, ec2_object("Subnet", "bad", **IN_VPC, cidrBlock="10.0.1.0/30")])
    complains(subnet, "InvalidSubnet.Range")
    kube.delete(subnet)
    kube.wait_gone(subnet)
    assert aws.calls("DeleteSubnet") == []


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        pytest.param({"vpcIdRef": {"name": "good"}}, ['named "good"', "VPC", "create it"], id="a Ref"),
        pytest.param({"vpcIdSelector": {"matchLabels": {"a": "b"}}}, ["no resources matched", "VPC"], id="a Selector"),
    ],
)
def test_a_missing_reference_is_waited_for(reference, words, kube, aws, complains):
    table = kube.apply(ec2_object("RouteTable", "early", **reference))
    complains(table, *words, "cannot resolve references")
    assert aws.calls("CreateRouteTable") == []
    kube.apply(VPC | {"metadata": {"name": "good", "labels": {"a": "b"}}})
    assert kube.wait_ready(table)["status"]["atProvider"]["vpcId"] == external_name(kube.get(VPC))


def secret(**data):
    return credentials_secret(Key(), "aws-credentials-other") | {"stringData": data}


def config(url):
    return provider_config(url, "other", "aws-credentials-other")


def test_a_missing_provider_config_is_named(kube, aws, trimtab, complains):
    complains(kube.apply(SUFFERER), "ProviderConfig", "other", "create")
    assert aws.calls("CreateVpc") == []
    trimtab.configure("other")
    kube.wait_ready(SUFFERER)


@pytest.mark.parametrize(
    ("secrets", "words"),
    [
        pytest.param([], [f"{NAMESPACE}/aws-credentials-other", "Secret", "create"], id="no Secret"),
        pytest.param([secret(creds="x")], ['"credentials"', "key", "aws-credentials-other"], id="no such key"),
        pytest.param([secret(credentials="[default]\nAKIA\n")], ["line 2", "NAME = VALUE"], id="a malformed file"),
        pytest.param([secret(credentials="[work]\nregion = x\n")], ["no [default] section"], id="no default profile"),
        pytest.param(
            [credentials_secret(Key(), "aws-credentials-other")],
            ["InvalidClientTokenId", 'ProviderConfig "other"', "check the keys"],
            id="wrong credentials",
        ),
    ],
)
def test_a_bad_secret_is_explained(secrets, words, kube, aws, complains):
    kube.apply([*secrets, config(aws.url), SUFFERER])
    complains(SUFFERER, *words)
    assert aws.calls("CreateVpc") == []
    kube.apply(credentials_secret(aws.key, "aws-credentials-other"))
    kube.wait_ready(SUFFERER)


def test_credentials_that_stop_working_lose_nothing(kube, aws, trimtab):
    trimtab.configure("other", key=(old := aws.add_key()))
    vpc = external_name(kube.wait_ready(kube.apply(SUFFERER)))
    aws.remove_key(old)
    kube.patch(SUFFERER, edit(enableDnsHostnames=True))
    kube.wait_condition(SUFFERER, "Synced", "False", message="AuthFailure")
    trimtab.configure("other", key=aws.add_key(token="temporary"))
    assert external_name(kube.wait_ready(SUFFERER)) == vpc
    assert [call.action for call in aws.writes(executed=True)] == ["CreateVpc", "ModifyVpcAttribute"]


def test_an_unreachable_endpoint_is_named(kube, trimtab, complains):
    with contextlib.closing(Port()) as closed:
        trimtab.configure("other", url=f"http://{closed.address}")
        complains(kube.apply(SUFFERER), closed.address, "endpoint")
        trimtab.configure("other")
        kube.wait_ready(SUFFERER)


def test_a_source_that_lacks_its_settings_names_them(kube, aws, trimtab, complains):
    unsupported = config(aws.url)
    unsupported["spec"]["credentials"] = {"source": "Upbound"}
    kube.apply([unsupported, SUFFERER])
    complains(SUFFERER, "spec.credentials.upbound.webIdentity.roleARN is missing")
    assert aws.calls("CreateVpc") == []
    trimtab.configure("other")
    kube.wait_ready(SUFFERER)


def test_hostile_text_arrives_exactly(kube, aws, unstarted_trimtab, wait_quiet, assert_quiet):
    texts = ["a&b=c+d%20;e", "<a>&amp;\"'</a>]]>", "{id} {want.x?} %s%n", '${upper("x")}', "ü 漢字 🚀", " a\tb\nc\\ "]
    keys = ["kubernetes.io/role.0", "a~1b/c", "Tag.1.Key=x&y", "0", "ключ", "with space"]
    tags = dict(zip(keys, texts, strict=True))
    description = "a&Action=DeleteVpc;{id} ${x} [1]+(2)#@!*  /:,"
    rule = {"securityGroupIdRef": {"name": "odd"}, "ipProtocol": "-1", "cidrIpv4": "10.0.0.0/8"}
    objects = [
        ec2_object("SecurityGroup", "odd", name=description, description=description, tags=tags),
        ec2_object("SecurityGroupIngressRule", "odd", **rule, description=description, tags=tags),
    ]
    unstarted_trimtab.start()

    def check(stored):
        for obj in kube.wait_ready(stored):
            item, status = inventory(aws)[obj["kind"]][external_name(obj)], obj["status"]["atProvider"]
            wanted = obj["spec"]["forProvider"]
            assert item["Description"] == status["description"] == wanted["description"]
            for found in (tags_of(item), status["tags"]):
                assert {key: found[key] for key in tags} == tags

    check(kube.apply(objects))
    tags = dict(zip(keys, reversed(texts), strict=True))
    changes = [edit(tags=tags), edit(tags=tags, description=description[::-1])]
    check([kube.patch(obj, change) for obj, change in zip(objects, changes, strict=True)])
    wait_quiet()
    assert_quiet(polls=2)


def test_no_credential_is_ever_written_down(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab.start(debug=True, configure=False)
    good, wrong, mangled = aws.add_key(token=Key().secret), Key(token=Key().secret), Key()
    trimtab.configure(key=good)
    trimtab.configure("wrong", key=wrong)
    kube.apply([secret(credentials=f"[default]\naws_secret_access_key {mangled.secret}\n"), config(aws.url)])
    sufferers = kube.apply([SUFFERER, ec2_object("VPC", "refused", config="wrong", cidrBlock="10.2.0.0/16")])
    aws.lose_reply("CreateVpc")
    kube.wait_ready(kube.apply(VPC))
    for obj in sufferers:
        kube.wait_condition(obj, "Synced", "False")
        wait_for(lambda obj=obj: kube.events(obj), what="an event")
    trimtab.stop()

    kinds = ["Event", "Lease", *(f"{c['spec']['names']['kind']}.{c['spec']['group']}" for c in trimtab.crds())]
    places = {kind: json.dumps(kube.list(kind)).encode() for kind in kinds} | {"log": trimtab.output().encode()}
    files = {str(path): path.read_bytes() for path in trimtab.state_dir.rglob("*") if path.is_file()}
    assert any(external_name(kube.get(VPC)).encode() in content for content in files.values())
    values = [value.encode() for key in (good, wrong, mangled) for value in (key.secret, key.token) if value]
    encoded = [obj["data"]["credentials"].encode() for obj in kube.list("Secret", NAMESPACE)]
    for needle in (*values, *map(base64.b64encode, values), *encoded):
        assert [place for place, content in (places | files).items() if needle in content] == []
