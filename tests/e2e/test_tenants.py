"""What a namespaced ProviderConfig may use, and how accounts that were never checked are kept apart."""

import signal

import pytest

from e2e.shorthand import complaint, ready, vpc, within
from rig import wait_for
from rig.front import ACCOUNT, OTHER_ACCOUNT
from rig.front.sts import Role, roles
from rig.managed import ec2_object, external_name
from rig.provider_config import credentials_secret, provider_config

pytestmark = pytest.mark.kinds(
    "VPC.ec2.aws.m.upbound.io", "VPC.ec2.aws.upbound.io", "InternetGateway.ec2.aws.upbound.io"
)
ROLE = f"arn:aws:iam::{ACCOUNT}:role/pod"
TOKEN = "the-pods-own-token"


@pytest.fixture(autouse=True)
def _namespaces(kube):
    kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in ("red", "blue"))


@pytest.fixture
def with_identity(aws, new_trimtab, tmp_path):
    """A group whose pod has a web identity."""
    (tmp_path / "token").write_text(TOKEN)
    roles(aws)[ROLE] = Role(trusts=TOKEN)
    return new_trimtab(env={"AWS_WEB_IDENTITY_TOKEN_FILE": str(tmp_path / "token"), "AWS_ROLE_ARN": ROLE})


def tenant(kube, aws, namespace, name="team", **spec):
    """Applies a ProviderConfig that leads to the front, its Secret, and a VPC that uses it. Returns the VPC."""
    kube.apply(within(namespace, credentials_secret(aws.key)))
    kube.apply(within(namespace, provider_config(aws.url, name), **spec))
    return kube.apply(within(namespace, vpc(name), providerConfigRef={"kind": "ProviderConfig", "name": name}))


def test_an_endpoint_is_called_only_once_an_admin_lists_it(kube, aws, trimtab):
    obj = tenant(kube, aws, "red")
    message = complaint(kube, obj, f"add {aws.url} to --tenant-endpoints")
    assert "tenants.endpoints" in message
    assert "--tenant-endpoints" in trimtab.rehearse("plan").stdout
    assert aws.calls() == []

    assert trimtab.rehearse("plan", "--tenant-endpoints", aws.url).returncode == 2
    trimtab.restart(tenant_endpoints=f"https://other.test, {aws.url}")
    kube.wait_ready(obj)


def test_no_source_gives_the_pods_identity_by_default(kube, aws, with_identity):
    with_identity.start(tenant_endpoints=aws.url)
    web = {"webIdentity": {"roleARN": ROLE}}
    specs = [
        {"credentials": {"source": "IRSA"}},
        {"credentials": {"source": "PodIdentity"}},
        {"credentials": {"source": "IRSA"}, "assumeRoleChain": [{"roleARN": ROLE}]},
        {"credentials": {"source": "WebIdentity", **web}},
        {"credentials": {"source": "Upbound", "upbound": web}},
    ]
    for number, spec in enumerate(specs):
        obj = tenant(kube, aws, "red", f"team-{number}", **spec)
        assert "tenants.identityNamespaces" in complaint(kube, obj, "add red to --tenant-identity-namespaces")
    assert aws.calls() == []


def test_the_pods_identity_is_allowed_by_namespace_and_its_files_never(kube, aws, with_identity, tmp_path):
    with_identity.start(tenant_endpoints=aws.url, tenant_identity_namespaces="red,blue-2")
    token = {"source": "Filesystem", "fs": {"path": str(tmp_path / "token")}}
    from_file = {"source": "WebIdentity", "webIdentity": {"roleARN": ROLE, "tokenConfig": token}}
    complaint(kube, tenant(kube, aws, "red", "file", credentials=from_file), "would read from the provider's own pod")
    complaint(kube, tenant(kube, aws, "blue", credentials={"source": "IRSA"}), "add blue to")
    assert aws.calls() == []

    kube.wait_ready(tenant(kube, aws, "red", credentials={"source": "IRSA"}))
    assert [aws.keys[call.key].arn for call in aws.writes("CreateVpc")] == [ROLE]


@pytest.mark.parametrize("command", [["plan"], ["import", "--region", "us-east-1"]], ids=["plan", "import"])
def test_a_malformed_allowance_stops_the_start(unstarted_trimtab, command):
    done = unstarted_trimtab.rehearse(*command, "--tenant-identity-namespaces", "*", "--tenant-endpoints", "a.test")
    assert done.returncode != 0
    assert "--tenant-endpoints: item 1" in done.stderr


@pytest.fixture
def unchecked(kube, aws, unstarted_trimtab):
    """A group whose ProviderConfigs "default" and "other" lead to two accounts, neither of which is checked."""
    unstarted_trimtab.install_crds()
    for name, key in (("default", aws.key), ("other", aws.add_key(OTHER_ACCOUNT))):
        unstarted_trimtab.configure(name, key=key)
        kube.patch("ProviderConfig.aws.upbound.io", name, {"spec": {"skip_credentials_validation": True}})
    return unstarted_trimtab


def test_unchecked_accounts_share_no_read(kube, aws, unchecked, wait_quiet, assert_quiet):
    unchecked.start()
    ours, theirs = map(external_name, kube.wait_ready(kube.apply([vpc("ours"), vpc("theirs", config="other")])))
    wait_quiet()
    assert_quiet()
    asked = {(call.account, id) for call in aws.calls("DescribeVpcs") for id in call.filters.get("vpc-id", [])}
    assert asked == {(ACCOUNT, ours), (OTHER_ACCOUNT, theirs)}
    assert aws.calls("sts:*") == []


def test_a_stalled_unchecked_account_does_not_hold_up_another(kube, aws, unchecked):
    unchecked.start(call_timeout="10m", poll="10m", executors=1, max_calls=5)
    stalled = aws.hold("CreateVpc", times=None, when=lambda call: call.account == OTHER_ACCOUNT)
    held = kube.apply([vpc(f"held-{n}", config="other") for n in range(8)])
    stalled.wait(4)
    wait_for(lambda: all(kube.get(obj)["metadata"].get("finalizers") for obj in held))
    ready(kube, vpc("healthy"))
    unchecked.stop(signal.SIGKILL)


def test_a_throttled_unchecked_account_does_not_slow_another(kube, aws, unchecked):
    unchecked.start(call_timeout="60s", poll="10m")
    shut = aws.throttle("CreateInternetGateway", times=None, when=lambda call: call.account == OTHER_ACCOUNT)
    kube.apply([ec2_object("InternetGateway", f"shut-{n}", config="other") for n in range(20)])
    shut.wait(10)
    kube.wait_ready(kube.apply([ec2_object("InternetGateway", f"free-{n}") for n in range(20)]))
    unchecked.stop(signal.SIGKILL)
