"""`trimtab plan` writes nothing, and what it predicts is what the daemon then does."""

import json
import os
import pty
import subprocess

import pytest
import yaml

from e2e.composites import serve_kinds
from e2e.shorthand import REPLACE, dressed, make_vpc, rule, vpc, within
from rig import load_manifests, wait_for
from rig.managed import EXAMPLES, ec2_object, external_name
from rig.provider_config import credentials_secret, provider_config

NETWORK = EXAMPLES / "network.yaml"


@pytest.fixture
def plan(cluster, aws, unstarted_trimtab, tmp_path):
    def run(manifests=None, *flags):
        if isinstance(manifests, list):
            (tmp_path / "wanted.yaml").write_text(yaml.safe_dump_all(manifests))
            manifests = tmp_path / "wanted.yaml"
        cluster.audit.forget()
        aws.forget_calls()
        done = unstarted_trimtab.rehearse("plan", "--settle", "2s", *(["-f", manifests] if manifests else []), *flags)
        assert (aws.writes(), cluster.audit.writes(leases=True)) == ([], [])
        return done

    return run


def predictions(done):
    assert done.stdout, done.stderr
    return {(o["kind"].partition(".")[0], o["name"]): o for o in json.loads(done.stdout)["objects"]}


def named(objects, kind, name):
    return next(obj for obj in objects if (obj["kind"], obj["metadata"]["name"]) == (kind, name))


def test_before_anything_is_installed_a_network_is_all_creates(plan, aws):
    network = load_manifests(NETWORK)
    done = plan([credentials_secret(aws.key), provider_config(aws.url), *network], "-o", "json")
    found = predictions(done)
    assert (done.returncode, [o["action"] for o in found.values()]) == (2, ["create"] * len(network))
    assert {"field": "vpcId", "to": "(known after VPC/shop is created)"} in found["Subnet", "public-a"]["changes"]
    assert aws.key.secret not in done.stdout + done.stderr
    assert "known after" not in str([call.params for call in aws.calls()])


def test_an_endpoint_that_only_the_files_name_gets_no_credentials_from_elsewhere(plan, kube, aws, unstarted_trimtab):
    unstarted_trimtab.install_crds()
    unstarted_trimtab.env |= {"AWS_ACCESS_KEY_ID": aws.key.id, "AWS_SECRET_ACCESS_KEY": aws.key.secret}
    kube.apply([credentials_secret(aws.key), provider_config("http://127.0.0.1:1", "old")])
    ambient = provider_config(aws.url)
    ambient["spec"]["credentials"] = {"source": "IRSA"}
    for config in (provider_config(aws.url), provider_config(aws.url, "old"), ambient):
        wanted = [config, dressed(vpc(), providerConfigRef={"name": config["metadata"]["name"]})]
        done = plan(wanted)
        assert (done.returncode, "--tenant-endpoints" in done.stdout, aws.calls()) == (1, True, []), done.stdout
    assert plan(wanted, "--tenant-endpoints", aws.url).returncode == 2
    kube.apply(provider_config(aws.url))
    assert plan([provider_config(aws.url), vpc()]).returncode == 2


def test_the_daemon_makes_the_writes_that_were_predicted(plan, kube, aws, trimtab, wait_quiet):
    network = load_manifests(NETWORK)
    stored = kube.wait_ready(kube.apply(network))
    wait_quiet()
    trimtab.stop()
    assert (plan().returncode, plan(NETWORK).stdout) == (0, "No changes: 20 unchanged.\n")

    def live(kind, name):
        return external_name(named(stored, kind, name))

    ec2, doomed = aws.client("ec2"), named(network, "SecurityGroupIngressRule", "web-ssh")
    ec2.modify_vpc_attribute(VpcId=live("VPC", "shop"), EnableDnsHostnames={"Value": False})
    ec2.delete_subnet(SubnetId=live("Subnet", "private-b"))
    network.remove(doomed)
    kube.delete(doomed)
    named(network, "Subnet", "public-a")["spec"]["forProvider"] |= {"mapPublicIpOnLaunch": False, "tags": {"a": "b"}}
    route = next(obj for obj in network if obj["kind"] == "Route")
    route["spec"]["forProvider"]["destinationCidrBlock"] = "192.0.2.0/24"
    group = next(obj for obj in network if obj["kind"] == "SecurityGroup" and obj["metadata"]["name"] != "web")
    group["spec"]["forProvider"] |= {"description": "Renewed", "revokeRulesOnDelete": True}
    dressed(group, notes={REPLACE: live("SecurityGroup", group["metadata"]["name"])})
    network.append(rule("extra", securityGroupIdRef={"name": "web"}))
    for obj in network:
        obj["spec"]["forProvider"].setdefault("region", doomed["spec"]["forProvider"]["region"])

    done = plan(network, "-o", "json")
    found = predictions(done) | {
        key: o for key, o in predictions(plan(None, "-o", "json")).items() if o["action"] == "delete"
    }
    changing = {key: o for key, o in found.items() if o["action"] != "none"}
    assert done.returncode == 2
    assert {o["action"] for o in changing.values()} == {"create", "update", "replace", "delete"}
    assert {o.get("because") for o in changing.values()} == {None, f"SecurityGroup/{group['metadata']['name']}"}

    before = len(trimtab.history())
    kube.apply(network)
    trimtab.start()
    kube.wait_gone(doomed)

    def writes():
        found = {}
        for entry in trimtab.history()[before:]:
            found.setdefault((entry["kind"].partition(".")[0], entry["name"]), []).append(entry)
        return found

    wait_for(
        lambda: set(writes()) >= set(changing), what=lambda: f"{set(changing) - set(writes())}\n{kube.report(network)}"
    )
    kube.wait_ready(network)
    wait_quiet(3)
    made = writes()
    assert set(made) == set(changing)
    assert sum(map(len, made.values())) == len(aws.writes())
    for key, predicted in changing.items():
        purposes = {entry["purpose"] for entry in made[key] if entry["reason"] != "set-up"}
        if "because" in predicted:  # AWS takes a group's rules along, so there may be nothing left to delete
            assert "create" in purposes
            continue
        assert purposes == ({"create", "delete"} if predicted["action"] == "replace" else {predicted["action"]})
        assert made[key][0]["action"] == predicted["call"]
        if predicted["action"] == "update":
            assert [change for entry in made[key] for change in entry["changes"]] == predicted["changes"]


def test_a_takeover_and_a_blocked_change_are_shown_field_by_field(plan, aws, unstarted_trimtab):
    unstarted_trimtab.install_crds()
    unstarted_trimtab.configure()
    existing = make_vpc(aws)
    wanted = dressed(vpc(cidrBlock="10.9.0.0/16", tags={"note": "a\x1b[2J\x9b"}), external=existing)
    subnet = ec2_object("Subnet", "a", cidrBlock="10.0.1.0/24", vpcIdRef={"name": "net"})
    lost = ec2_object("Subnet", "lost", cidrBlock="10.0.2.0/24", vpcIdRef={"name": "nowhere"})
    done = plan([wanted, subnet, lost], "--skip-default-tags")
    assert done.returncode == 1
    for words in (
        f"~ update VPC/net ({existing})",
        'cidrBlock: "10.0.0.0/16" -> "10.9.0.0/16"   (needs a new resource)',
        'tags.note: (none) -> "a\\u001B[2J\\u009b"',
        f"{REPLACE}: {existing}",
        f'vpcId: "{existing}"',
        "! blocked Subnet/lost",
        "Plan: 1 to create, 1 to update, 1 blocked.",
    ):
        assert words in done.stdout
    assert "\x1b" not in done.stdout


def test_one_object_is_planned_with_only_the_reads_that_it_needs(plan, kube, aws, unstarted_trimtab):
    unstarted_trimtab.flags["kinds"] = "VPC.ec2,Subnet.ec2,SecurityGroup.ec2.aws.upbound.io"
    unstarted_trimtab.install_crds()
    unstarted_trimtab.configure()
    subnet = ec2_object("Subnet", "a", cidrBlock="10.0.1.0/24", vpcIdSelector={"matchLabels": {"tier": "main"}})
    group = dressed(ec2_object("SecurityGroup", "other", description="Other"), external="sg-0123456789abcdef0")
    existing = make_vpc(aws)
    net = dressed(vpc(), external=existing, labels={"tier": "main"})
    kube.apply([net, subnet, group, within("crossplane-system", vpc()), within("crossplane-system", vpc("alone"))])

    found = predictions(plan(None, "subnets/a", "-o", "json"))
    assert list(found) == [("Subnet", "a")]
    assert {"field": "vpcId", "to": existing} in found["Subnet", "a"]["changes"]
    asked = str([call.params for call in aws.calls()])
    assert (existing in asked, external_name(group) in asked) == (True, False)
    with aws.fail("DescribeVpcs", "UnauthorizedOperation", 403, times=None):
        assert "First cause: VPC/net: " in plan(None, "Subnet/a").stdout
    for subject in ("VPC/alone", "vpc.ec2/crossplane-system/alone"):
        assert list(predictions(plan(None, subject, "-o", "json"))) == [("VPC", "crossplane-system/alone")]
    for arguments, words in [
        (["VPC/net"], "any of VPC.ec2.aws.m.upbound.io/crossplane-system/net, VPC.ec2.aws.upbound.io/net"),
        (["VPC/nowhere"], "the cluster has no VPC/nowhere"),
        (["VCP/net"], 'no managed kind "VCP"'),
        (["net.yaml"], "a file needs -f"),
        (["VPC/net", "--kinds", "iam"], "--kinds leaves"),
        (["VPC/net", "-f", "a.yaml"], "not both"),
    ]:
        done = plan(None, *arguments)
        assert (done.returncode, done.stdout, words in done.stderr) == (1, "", True), done.stderr


def test_a_terminal_gets_colour(aws, unstarted_trimtab, tmp_path):
    (tmp_path / "a.yaml").write_text(yaml.safe_dump_all([credentials_secret(aws.key), provider_config(aws.url), vpc()]))
    ours, theirs = pty.openpty()
    argv = [unstarted_trimtab.bin / "trimtab", "plan", "--kubeconfig", unstarted_trimtab.flags["kubeconfig"]]
    env = unstarted_trimtab.env | {"TERM": "xterm", "NO_COLOR": "", "TMPDIR": str(unstarted_trimtab.folder)}
    assert subprocess.run([*argv, "-f", tmp_path], stdout=theirs, env=env, check=False).returncode == 2
    assert b"\x1b[32m  + create\x1b[0m VPC/net" in os.read(ours, 4096)
    assert not list(unstarted_trimtab.folder.glob("trimtab-*"))
    os.close(ours)
    os.close(theirs)


def test_manifests_are_read_as_people_save_them(plan, aws, tmp_path):
    (folder := tmp_path / "saved").mkdir()
    head = "apiVersion: ec2.aws.upbound.io/v1beta1\nkind: VPC\n"
    anchored = head + "metadata: {name: a, labels: &l {x: z}}\nspec: {forProvider: {region: us-east-1, tags: *l,\n"
    text = f"\ufeff---\n# nothing\n---\n{anchored} cidrBlock: 10.0.0.0/16, instanceTenancy: ~}}}}\n---\n"
    (folder / "a.yml").write_bytes(text.replace("\n", "\r\n").encode())
    listed = {"apiVersion": "v1", "kind": "List", "items": [vpc("b", tags={"x": "😀"}), provider_config(aws.url)]}
    other = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c"}}
    (folder / "b.json").write_text("".join(json.dumps(obj) for obj in (listed, credentials_secret(aws.key), other)))
    (folder / "notes.txt").write_text("{")
    done = plan(folder, "-o", "json")
    assert [o["changes"][-1] for o in predictions(done).values()] == [{"field": "tags.x", "to": x} for x in ("z", "😀")]
    assert "ConfigMap" in done.stderr


def test_each_fault_is_named_with_its_file_and_line(unstarted_trimtab, tmp_path):
    (file := tmp_path / "bad.yaml").write_text(
        "apiVersion: ec2.aws.upbound.io/v1beta1\nkind: SecurityGroupIngressRule\nmetadata: {name: a}\nspec:\n"
        "  forProvider:\n    ipProtocol: -1\n    cidrIPv4: 0.0.0.0/0\n---\n"
        "apiVersion: ec2.aws.upbound.io/v1beta1\nkind: Subnett\n---\n"
        "apiVersion: ec2.aws.upbound.io/v1\nkind: VPC\n"
    )
    done = unstarted_trimtab.rehearse("plan", "-f", file, "-f", tmp_path / "absent")
    assert (done.returncode, done.stdout) == (1, "")
    assert [line.removeprefix(f"trimtab plan: {file}:") for line in done.stderr.splitlines()] == [
        "6: spec.forProvider.ipProtocol: expected string, found integer: put it in quotes",
        "7: spec.forProvider.cidrIPv4: there is no such field; did you mean cidrIpv4?",
        "5: spec.forProvider: region is missing",
        "10: kind: there is no kind Subnett.ec2.aws.upbound.io; did you mean Subnet?",
        '12: apiVersion: VPC has no version "v1"; use v1beta1',
        f"trimtab plan: cannot read {tmp_path}/absent: No such file or directory",
    ]


def stray(api, kind, name, **spec):
    return {"apiVersion": api, "kind": kind, "metadata": {"name": name}, "spec": spec}


def test_what_may_bear_on_aws_and_cannot_be_evaluated_fails_the_plan(plan, kube, aws):
    serve_kinds(kube, "plan.test", Stack=["composite"], Shop=["claim"], XRay=[])
    wanted = vpc()["spec"]["forProvider"]
    names = {"group": "example.org", "names": {"kind": "Site"}, "claimNames": {"kind": "Blog"}}
    harmless = [
        *(credentials_secret(aws.key), provider_config(aws.url), stray("v1", "ConfigMap", "core")),
        stray("plan.test/v1", "XRay", "served", parameters={"a": "b"}),
        stray("cert-manager.io/v1", "Certificate", "unserved", secretName="a"),
        stray("kms.gcp.upbound.io/v1beta1", "Key", "other-cloud", forProvider={}, writeConnectionSecretToRef={}),
        stray("rbac.authorization.k8s.io/v1", "Role", "namesake"),
        stray("apiextensions.crossplane.io/v1", "CompositeResourceDefinition", "definition", **names),
        stray("apiextensions.crossplane.io/v1beta1", "Usage", "usage", of={"apiVersion": vpc()["apiVersion"]}),
    ]
    cases = [
        (stray("plan.test/v1", "Stack", "composite"), "only Crossplane knows"),
        (stray("plan.test/v1", "Shop", "claim"), "only Crossplane knows"),
        (stray("example.org/v1", "Blog", "defined-here"), "only Crossplane knows"),
        (stray("example.org/v1", "XNetwork", "by-name"), "looks like a composite"),
        (stray("example.org/v1", "Network", "by-field", compositionRef={"name": "a"}), "looks like a composite"),
        (stray("apiextensions.crossplane.io/v1", "Composition", "composition"), "crossplane render"),
        (stray("groundstation.aws.upbound.io/v1beta1", "Config", "lacking"), "does not serve"),
        (stray("s3.services.k8s.aws/v1alpha1", "Bucket", "another-controller"), "does not serve"),
        (stray("ec2.asw.upbound.io/v1beta1", "VPC", "typo", forProvider=wanted), "ec2.aws.upbound.io/v1beta1?"),
        (stray("ec2.upbound.io/v1beta1", "VPC", "short", forProvider=wanted), "ec2.aws.upbound.io/v1beta1?"),
        (stray("ec2.aws.upbound.io/v1", "VPC", "version", forProvider=wanted), "use v1beta1"),
        (stray("kubernetes.crossplane.io/v1alpha2", "Object", "wrapper", forProvider={"manifest": vpc()}), "holds a"),
        (ec2_object("Subnet", "unselected", cidrBlock="10.0.1.0/24", vpcId="vpc-1"), "--kinds"),
        (vpc("unlabelled"), "--label-selector"),
    ]
    flags = ["--kinds", "VPC.ec2.aws.upbound.io", "--label-selector", "shard"]
    done = plan(
        [*harmless, {"apiVersion": "v1", "kind": "List", "items": [obj for obj, _ in cases]}], *flags, "-o", "json"
    )
    found = {name: report for (_, name), report in predictions(done).items()}
    assert (done.returncode, set(found)) == (1, {obj["metadata"]["name"] for obj, _ in cases})
    assert json.loads(done.stdout)["summary"]["unevaluated"] == len(cases)
    assert [words for obj, words in cases if words not in found[obj["metadata"]["name"]]["problem"]] == []
    assert plan(harmless, *flags).returncode == 0
    text = plan([cases[0][0]], *flags).stdout
    assert "! not evaluated Stack.plan.test/composite (" in text
    assert text.endswith("Plan: 1 not evaluated.\n")


def test_the_context_gives_the_namespace_that_a_manifest_lacks(cluster, unstarted_trimtab, tmp_path):
    config = yaml.safe_load(cluster.kubeconfig().read_text())
    config["contexts"][0]["context"]["namespace"] = "team"
    (tmp_path / "config").write_text(yaml.safe_dump(config))
    (tmp_path / "a.yaml").write_text(yaml.safe_dump(vpc() | {"apiVersion": "ec2.aws.m.upbound.io/v1beta1"}))
    flags = ["--kubeconfig", tmp_path / "config", "--kinds", "VPC.ec2", "-o", "json"]
    assert list(predictions(unstarted_trimtab.command("plan", *flags, "-f", tmp_path))) == [("VPC", "team/net")]


def test_an_empty_file_is_not_taken_for_no_change(unstarted_trimtab, tmp_path):
    (tmp_path / "empty.yaml").write_text("---\n")
    done = unstarted_trimtab.rehearse("plan", "-f", tmp_path)
    assert (done.returncode, done.stderr) == (1, "trimtab plan: the files given with -f hold no manifest\n")


def test_a_cluster_that_cannot_be_read_is_an_error(cluster, unstarted_trimtab, tmp_path):
    unstarted_trimtab.install_crds()
    for kubeconfig, words in [(cluster.kubeconfig("nobody"), "RBAC must let"), (tmp_path / "absent", "No such file")]:
        done = unstarted_trimtab.command("plan", "--kubeconfig", kubeconfig)
        assert (done.returncode, done.stdout) == (1, "")
        assert words in done.stderr
