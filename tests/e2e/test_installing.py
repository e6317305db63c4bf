"""`make install`, the manual pages and the IAM policy. `make distcheck` builds from the tarball and from a clone."""

import json
import re
import subprocess

import pytest
import yaml

from rig import policy
from rig.front import routing
from rig.front.call import leaves
from rig.process import ROOT, clean_environment
from rig.product import default_bin


def test_install_and_uninstall(tmp_path):
    def make(goal):
        settings = [f"OUT={default_bin().parent.relative_to(ROOT)}", f"DESTDIR={tmp_path}/a b", "PREFIX=/opt/t"]
        env = {name: value for name, value in clean_environment().items() if not name.startswith("MAKE")}
        subprocess.run(["make", "--old-file=all", goal, *settings], cwd=ROOT, env=env, check=True)

    make("install")
    prefix = tmp_path / "a b/opt/t"
    commands = re.findall(r"^  (\w+) ", subprocess.check_output([prefix / "bin/trimtab", "--help"], text=True), re.M)
    pages = {page.stem: page.read_text() for page in (prefix / "share/man/man1").iterdir()}
    assert set(pages) == {path.name for path in (prefix / "bin").iterdir()} | {f"trimtab-{name}" for name in commands}
    assert all(name.replace("-", "\\-") in pages["trimtab"] for name in pages)
    assert ".TP\n.B \\-\\-poll DURATION\nhow often" in pages["trimtab-run"]
    for shell, script in [
        ("bash", "bash-completion/completions/trimtab"),
        ("zsh", "zsh/site-functions/_trimtab"),
        ("fish", "fish/vendor_completions.d/trimtab.fish"),
    ]:
        printed = subprocess.check_output([prefix / "bin/trimtab", "completion", shell])
        assert (prefix / "share" / script).read_bytes() == printed
    make("uninstall")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_the_policy_follows_the_kinds():
    assert policy.allowed("InternetGateway") == {
        *(f"ec2:{verb}InternetGateway" for verb in ("Create", "Delete", "Attach", "Detach")),
        *("ec2:DescribeInternetGateways", "ec2:CreateTags", "ec2:DeleteTags"),
    }
    assert policy.allowed("InternetGateway", read_only=True) == {"ec2:DescribeInternetGateways"}
    assert policy.forbidden({("ec2", "DeleteVpc"), ("ec2", "CreateTags")}, "Subnet") == ["ec2:DeleteVpc"]


def test_keys_are_used_only_through_other_services():
    [statement] = [part for part in policy.document("secretsmanager")["Statement"] if "kms:Decrypt" in part["Action"]]
    assert statement["Condition"] == {"Null": {"kms:ViaService": "false"}}


def test_what_ec2_does_in_the_callers_name_is_allowed_to_writers_alone():
    keys = {"kms:CreateGrant", "kms:Decrypt", "kms:GenerateDataKeyWithoutPlaintext"}
    assert keys | {"ssm:GetParameters"} <= policy.allowed("Instance.ec2.aws.upbound.io")
    assert keys <= policy.allowed("EBSVolume") & policy.allowed("VolumeAttachment")
    assert "ssm:GetParameters" in policy.allowed("LaunchTemplate")
    assert not (keys | {"ssm:GetParameters"}) & policy.allowed("ec2.aws.upbound.io", read_only=True)


@pytest.mark.parametrize("read_only", [False, True])
def test_api_gateways_rights_do_not_reach_api_keys(read_only):
    parts = policy.document("RestAPI.apigateway", read_only=read_only)["Statement"]
    reached = {resource for part in parts if "apigateway:" in str(part["Action"]) for resource in part["Resource"]}
    assert {resource.partition("::")[2] for resource in reached} == {"/restapis", "/restapis/*", "/tags/*"}
    assert ("apigateway:DELETE" in policy.allowed("RestAPI.apigateway", read_only=read_only)) != read_only


def test_the_parts_fit_a_managed_policy_and_make_up_the_whole():
    def printed(*flags):
        return subprocess.run([default_bin() / "trimtab", "policy", *flags], capture_output=True, text=True)

    def rights(text):
        parts = json.loads(text)["Statement"]
        return {(action, to) for p in parts for action in p["Action"] for to in leaves(p.get("Condition", "any"))}

    whole = printed()
    count = int(re.search(r"--part 1 to (\d+)", whole.stderr)[1])
    *parts, beyond = (printed("--part", str(number)) for number in range(1, count + 2))
    assert count == len("".join(whole.stdout.split())) // 6000 + 1
    assert max(len("".join(part.stdout.split())) for part in parts) <= 6144
    assert set().union(*(rights(part.stdout) for part in parts)) == rights(whole.stdout)
    assert (beyond.returncode, beyond.stdout) == (2, "")
    assert f"the last part of this policy is {count}" in beyond.stderr
    assert printed("--kinds", "iam").stderr == ""
    assert (count, "--part 1 to 2" in printed("--kinds", "ec2").stderr) == (3, True), "docs/install.md counts on these"


def test_roles_are_passed_only_to_the_services_that_take_them():
    [part] = [part for part in policy.document("Instance.ec2")["Statement"] if "iam:PassRole" in part["Action"]]
    assert part["Condition"] == {"StringEquals": {"iam:PassedToService": ["ec2.amazonaws.com"]}}


@pytest.mark.parametrize("service", sorted(path.stem for path in (ROOT / "api/upstream").iterdir()))
def test_the_policy_has_every_action_that_a_description_or_hook_names(service):
    """The front checks the calls that tests bring about. This covers the others."""
    source = "".join(path.read_text() for path in (ROOT / "kinds" / service).iterdir() if len(path.suffixes) == 1)
    api = (yaml.safe_load((ROOT / "kinds" / service / "service.yaml").read_text()) or {}).get("api", service)
    named = set(re.findall(r'(?:"|call: |^  )(\w+)', source, re.MULTILINE)) & set(
        routing.service_model(api).operation_names
    )
    assert named
    assert policy.forbidden({(api, action) for action in named}, service) == []
