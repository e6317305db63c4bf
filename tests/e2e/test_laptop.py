"""`plan` and `import` in a person's shell: its kubeconfigs, and its ways to sign in to AWS."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from e2e.in_cluster import as_pod
from e2e.shorthand import complaint, vpc, within
from rig.front import OTHER_ACCOUNT
from rig.front.auth import ACCOUNT
from rig.front.sts import Role, roles
from rig.process import TOOLS
from rig.provider_config import credentials_secret, provider_config
from rig.sso import IdentityCenter

KINDS = "VPC.ec2.aws.upbound.io"
pytestmark = pytest.mark.kinds(KINDS)
START_URL = "https://corp.example/start/#"
ROLE, FAR_ROLE = f"arn:aws:iam::{ACCOUNT}:role/provider", f"arn:aws:iam::{OTHER_ACCOUNT}:role/far"
PAST, FUTURE = "2020-01-01T00:00:00Z", "2100-01-01T00:00:00Z"
SSO_CONFIG = f"""
[profile dev]
sso_session = corp
sso_account_id = {ACCOUNT}
sso_role_name = ReadOnly

[sso-session corp]
sso_start_url = {START_URL}
sso_region = eu-west-1
sso_registration_scopes = sso:account:access

[profile legacy]
sso_start_url = {START_URL}
sso_region = eu-west-1
sso_account_id = {ACCOUNT}
sso_role_name = ReadOnly

[profile far]
role_arn = {FAR_ROLE}
source_profile = dev
"""


class Laptop:
    """A home folder, and a shell that has nothing of AWS's or Kubernetes's set."""

    def __init__(self, group, home):
        self.group, self.home = group, home
        for name in "KUBECONFIG", "AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE":
            del group.env[name]
        group.env["HOME"] = str(home)
        self.write(".kube/config", group.flags["kubeconfig"].read_text())

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def cache(self, key, token):
        return self.write(f".aws/sso/cache/{hashlib.sha1(key.encode()).hexdigest()}.json", json.dumps(token))

    def run(self, *args, **env):
        usual = self.group.env
        self.group.env = usual | {name: str(value) for name, value in env.items()}
        self.group.aws.forget_calls()
        try:
            return self.group.command(*args)
        finally:
            self.group.env = usual

    def plan(self, *flags, spec=None, regions=("us-east-1",), **env):
        """Of a VPC in each region, by default under IRSA."""
        config = provider_config(self.group.aws.url)
        config["spec"] |= {"credentials": {"source": "IRSA"}} | (spec or {})
        wanted = self.write("wanted.yaml", yaml.safe_dump_all([config, *(vpc(r, region=r) for r in regions)]))
        return self.run("plan", "--kinds", KINDS, "-f", wanted, "--tenant-endpoints", self.group.aws.url, *flags, **env)

    def signer(self):
        """The key that the last command last showed to AWS."""
        return self.group.aws.keys[self.group.aws.calls()[-1].key]


@pytest.fixture
def laptop(unstarted_trimtab, tmp_path):
    return Laptop(unstarted_trimtab, tmp_path / "home")


@pytest.fixture
def sso(aws, laptop):
    with IdentityCenter(aws) as server:
        laptop.group.env |= {"AWS_ENDPOINT_URL_SSO": server.url, "AWS_ENDPOINT_URL_SSO_OIDC": server.url}
        laptop.write(".aws/config", SSO_CONFIG)
        yield server


def planned(done):
    assert done.returncode == 2, done.stdout + done.stderr
    return done


def refusal(done):
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stdout + done.stderr


def keys_of(key):
    return f"aws_access_key_id = {key.id}\naws_secret_access_key = {key.secret}\n"


def test_kubeconfigs_are_found_and_merged_as_kubectl_does(cluster, laptop):
    def context(name, namespace, user="me"):
        return {"name": name, "context": {"cluster": "rig", "user": user, "namespace": namespace}}

    def file(name, **members):
        return laptop.write(name, yaml.safe_dump({"apiVersion": "v1", "kind": "Config"} | members))

    laptop.write("a/ca.crt", cluster.ca.certificate.read_text())
    laptop.write("b/token", cluster.tokens["trimtab"])
    server = {"name": "rig", "cluster": {"server": cluster.url, "certificate-authority": "ca.crt"}}
    a = file("a/config", clusters=[server], contexts=[context("one", "first")])
    b = file(
        "b/config",
        contexts=[context("one", "second"), context("two", "other")],
        users=[{"name": "me", "user": {"tokenFile": "token"}}],
        **{"current-context": "one"},
    )
    c = file("c/config", users=[{"name": "me", "user": {"token": "wrong"}}], **{"current-context": "two"})
    absent, empty = laptop.home / "absent", laptop.write("empty", "")
    manifest = within("", vpc())
    del manifest["metadata"]["namespace"]
    wanted = laptop.write("wanted.yaml", yaml.safe_dump(manifest))
    laptop.group.install_crds()
    for files, flags, namespace in [
        ("", [], "crossplane-system"),
        (f"{absent}:{a}::{empty}:{b}:{c}:", [], "first"),
        (f"{b}:{a}", [], "second"),
        (f"{a}:{b}", ["--context", "two"], "other"),
        (f"{a}:{b}", ["--kubeconfig", laptop.home / ".kube/config"], "crossplane-system"),
    ]:
        env = laptop.group.env | {"KUBECONFIG": files}
        kubectl = [TOOLS / "kubectl", *flags]
        subprocess.run([*kubectl, "get", "--raw", "/api"], env=env, stdout=subprocess.DEVNULL, check=True)
        view = [*kubectl, "config", "view", "--minify", "-o", "jsonpath={..namespace}"]
        assert subprocess.check_output(view, env=env, text=True) == namespace
        ours = laptop.run("plan", "--kinds", "VPC.ec2", "-f", wanted, "-o", "json", *flags, KUBECONFIG=files)
        assert ours.stdout, ours.stderr
        assert [each["name"] for each in json.loads(ours.stdout)["objects"]] == [f"{namespace}/net"]

    both = {"KUBECONFIG": f"{a}:{b}"}
    assert 'no context "three" (it has: one, two)' in refusal(laptop.run("plan", "--context", "three", **both))
    assert f"no kubeconfig with a context at {absent}" in refusal(laptop.run("plan", KUBECONFIG=absent))


def test_the_daemon_takes_no_cluster_from_the_shell(cluster, laptop):
    cluster.audit.forget()
    done = laptop.run("run", "--state-dir", laptop.group.state_dir, KUBECONFIG=laptop.home / ".kube/config")
    assert (done.returncode, cluster.audit.requests()) == (2, [])
    assert "pass --kubeconfig FILE" in done.stderr


def test_with_no_kubeconfig_a_plan_reads_its_pods_cluster(cluster, new_trimtab, unstarted_trimtab, tmp_path):
    unstarted_trimtab.install_crds()
    cluster.kube.apply(vpc())
    done = new_trimtab(**as_pod(cluster, tmp_path)).command("plan", "--kinds", KINDS)
    assert "VPC/net" in done.stdout, done.stderr


def test_a_program_is_run_once_for_all_regions(aws, laptop):
    key = aws.add_key(token="a-session-token")
    answer = {"Version": 1, "AccessKeyId": key.id, "SecretAccessKey": key.secret, "SessionToken": key.token}
    script = f"""#!/bin/sh\nprintf '[%s]' "$@" >>"$HOME/runs"\nset -x\necho '{json.dumps(answer)}'\nexit $STATUS\n"""
    program = laptop.write("my tools/keys", script)
    program.chmod(0o700)
    laptop.write(".aws/config", f'[profile dev]\ncredential_process = "{program}" "a ; b" # why\n  --for=dev\n')
    done = planned(laptop.plan("--debug", regions=["us-east-1", "eu-west-1", "us-west-2"], AWS_PROFILE="dev"))
    assert ((laptop.home / "runs").read_text(), laptop.signer()) == ("[a ; b][--for=dev]", key)

    failed = refusal(laptop.plan("--debug", AWS_PROFILE="dev", STATUS=3))
    assert 'the credential_process of the profile "dev" failed: + echo' in failed
    assert "aws configure export-credentials --profile dev" in failed
    assert [secret for secret in (key.secret, key.token) if secret in done.stdout + done.stderr + failed] == []

    laptop.write(".aws/config", f"[default]\ncredential_process = echo {key.secret}\n")
    failed = refusal(laptop.plan())
    assert ("printed no JSON object" in failed, key.secret in failed) == (True, False)

    laptop.write(".aws/config", '[default]\ncredential_process = echo $$ >"$HOME/pid"; exec sleep 600\n')
    assert "if it needs a terminal or more time" in refusal(laptop.plan("--call-timeout", "1s"))
    assert not Path("/proc", (laptop.home / "pid").read_text().strip()).exists()


def test_single_sign_on(kube, aws, laptop, sso):
    said = []

    def plan(profile, **more):
        said.append(laptop.plan("--debug", AWS_PROFILE=profile, **more))
        sent = "".join(f"{c.request.target} {c.request.headers} {c.request.body}" for c in aws.calls())
        assert [token for token in sso.tokens.values() if token in sent] == []
        return said[-1]

    def token(expiry):
        return sso.tokens | sso.client | {"expiresAt": expiry, "registrationExpiresAt": FUTURE, "startUrl": START_URL}

    assert "has not begun; run `aws sso login --profile dev`" in refusal(plan("far"))
    laptop.cache(START_URL, token("2100-01-01T00:00:00UTC"))
    planned(plan("legacy"))
    assert laptop.signer() == sso.issued[0]
    laptop.cache(START_URL, token(PAST))
    assert "has expired; run `aws sso login --profile legacy`" in refusal(plan("legacy"))
    assert sso.requests == ["/federation/credentials"]

    stale = token(PAST)
    cache = laptop.cache("corp", stale)
    roles(aws)[FAR_ROLE] = Role(trusts=sso.issued[0].arn)
    planned(plan("far", regions=["us-east-1", "us-west-2"]))
    assert (laptop.signer().arn, sso.requests[1:]) == (FAR_ROLE, ["/token", "/federation/credentials"])
    stored = json.loads(cache.read_text())
    assert (stored, cache.stat().st_mode & 0o777) == (token(stored["expiresAt"]), 0o600)

    # AWS's own SDK accepts the files, the refreshed token and the stand-in.
    ask = "import boto3; print(boto3.Session(profile_name='dev').get_credentials().access_key)"
    assert subprocess.check_output([sys.executable, "-c", ask], env=laptop.group.env, text=True).split() == [
        sso.issued[-1].id
    ]

    laptop.group.install_crds()
    config = provider_config(aws.url)
    kube.apply(config | {"spec": config["spec"] | {"credentials": {"source": "PodIdentity"}}})
    made = aws.client("ec2").create_vpc(CidrBlock="10.9.0.0/16")["Vpc"]["VpcId"]
    said.append(laptop.run("import", "--region", "us-east-1", "--kind", "VPC", AWS_PROFILE="dev"))
    assert (said[-1].returncode, made in said[-1].stdout, sso.requests.count("/token")) == (0, True, 1), said[-1]

    sso.role = "Other"
    assert "check sso_account_id and sso_role_name" in refusal(plan("dev"))
    sso.rotate()
    assert "not found or invalid); run `aws sso login --profile dev`" in refusal(plan("dev"))
    laptop.cache("corp", stale)
    assert "could not be refreshed (InvalidGrantException" in refusal(plan("dev"))
    assert [secret for secret in sso.secrets for done in said if secret in done.stdout + done.stderr] == []


def test_the_cluster_cannot_have_a_program_run_or_a_token_sent(kube, aws, laptop, sso):
    mark = laptop.home / "ran"
    cache = laptop.cache("corp", sso.tokens | {"expiresAt": FUTURE})
    secret = credentials_secret(aws.key)
    secret["stringData"]["credentials"] = f"[default]\ncredential_process = touch {mark}\n"
    kube.apply(secret)
    token = {"roleARN": ROLE, "tokenConfig": {"source": "Filesystem", "fs": {"path": str(cache)}}}
    for credentials, words in [
        (provider_config(aws.url)["spec"]["credentials"], "credential_process is not supported here"),
        ({"source": "WebIdentity", "webIdentity": token}, "holds JSON, which is no web identity token"),
    ]:
        assert words in refusal(laptop.plan(spec={"credentials": credentials}, AWS_PROFILE="dev"))
        assert aws.calls() == []
    secret["stringData"]["credentials"] = SSO_CONFIG.replace("[profile dev]", "[default]")
    kube.apply(secret)
    assert "sso_session is not supported here" in refusal(laptop.plan(spec=provider_config(aws.url)["spec"]))

    laptop.write(".aws/config", f"[default]\ncredential_process = touch {mark}\n")
    laptop.group.start(configure=False)
    config = provider_config(aws.url)
    kube.apply([config | {"spec": config["spec"] | {"credentials": {"source": "IRSA"}}}, vpc()])
    complaint(kube, vpc(), "credential_process is not supported here")
    assert (mark.exists(), sso.requests) == (False, [])


def test_a_person_stands_in_for_a_role_of_the_same_account_only(aws, laptop):
    near, far = aws.add_key(), aws.add_key(OTHER_ACCOUNT)
    laptop.write(".aws/credentials", f"[near]\n{keys_of(near)}[far]\n{keys_of(far)}")
    token = {"source": "Filesystem", "fs": {"path": str(laptop.home / "only-in-the-pod")}}
    web = {"credentials": {"source": "WebIdentity", "webIdentity": {"roleARN": ROLE, "tokenConfig": token}}}
    chain = {"assumeRoleChain": [{"roleARN": ROLE}, {"roleARN": FAR_ROLE}]}

    assert "set AWS_PROFILE to a profile of the account" in refusal(laptop.plan(spec=web))
    assert "your shell has no AWS identity" in refusal(laptop.plan())
    planned(laptop.plan(spec=web, AWS_PROFILE="near"))
    assert laptop.signer() == near
    mistaken = refusal(laptop.plan(spec=web, AWS_PROFILE="far"))
    assert f"leads to account {OTHER_ACCOUNT}, cannot take its place" in mistaken

    planned(laptop.plan(spec=chain, AWS_PROFILE="far"))
    assert laptop.signer() == far
    assert f"the role {FAR_ROLE} is out of your reach" in refusal(laptop.plan(spec=chain, AWS_PROFILE="near"))
    roles(aws).update({ROLE: Role(trusts=near.id), FAR_ROLE: Role(trusts=ROLE)})
    planned(laptop.plan(spec=web | chain, AWS_PROFILE="near"))
    assert laptop.signer().arn == FAR_ROLE


def test_own_identity_does_without_a_secret_that_may_not_be_read(cluster, kube, aws, laptop):
    rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": "laptop"}}
    rule = {"apiGroups": ["aws.upbound.io", "ec2.aws.upbound.io"], "resources": ["*"], "verbs": ["list", "watch"]}
    binding = {
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "laptop"},
        "subjects": [{"apiGroup": "rbac.authorization.k8s.io", "kind": "Group", "name": "guests"}],
    }
    rights = [rbac | {"kind": "ClusterRole", "rules": [rule]}, rbac | {"kind": "ClusterRoleBinding"} | binding]
    mine = aws.add_key()
    laptop.write(".aws/credentials", f"[dev]\n{keys_of(mine)}[far]\n{keys_of(aws.add_key(OTHER_ACCOUNT))}")
    laptop.write(".kube/config", cluster.kubeconfig("nobody").read_text())
    kube.apply(rights)
    try:
        laptop.group.start()
        kube.wait_ready(kube.apply(vpc()))
        laptop.group.stop()
        assert "pass --own-identity" in refusal(laptop.run("plan", "--kinds", KINDS, AWS_PROFILE="dev"))
        mistaken = refusal(laptop.run("plan", "--kinds", KINDS, "--own-identity", AWS_PROFILE="far"))
        assert f"the resource is in account {ACCOUNT}" in mistaken
        assert "check AWS_PROFILE" in mistaken
        done = laptop.run("plan", "--kinds", KINDS, "--own-identity", AWS_PROFILE="dev")
    finally:
        kube.delete(rights)
    assert (done.returncode, done.stdout, laptop.signer()) == (0, "No changes: 1 unchanged.\n", mine), done.stderr
