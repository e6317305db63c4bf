"""`make demo`: trimtab at work on a real Kubernetes API server and an emulated AWS, all on loopback."""

import argparse
import signal
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path

import yaml

from e2e.composites import SIBLING, composed, render
from rig import Cluster, Front, Trimtab, load_manifests, wait_for
from rig.front.control import REGION
from rig.front.trail import Trail
from rig.inventory import inventory
from rig.managed import EXAMPLES, ec2_object, external_name
from rig.process import ROOT, TOOLS, clean_environment

EXAMPLE = (EXAMPLES / "network.yaml").relative_to(ROOT)
NETWORK = load_manifests(ROOT / EXAMPLE)
POLL = "6h"
CONFIG = "providerconfig.aws.upbound.io/default"
INTRUDER = "arn:aws:sts::123456789012:assumed-role/admin/console"


def heading(text: str) -> None:
    print(f"\n\033[1m{text}\033[0m" if sys.stdout.isatty() else f"\n{text}", flush=True)


def say(text: str) -> None:
    print(textwrap.indent(text, "  "), flush=True)


class Demo:
    def __init__(self, trimtab: Trimtab):
        self.trimtab, self.aws, self.kube = trimtab, trimtab.aws, trimtab.cluster.kube
        self.ec2 = self.aws.client("ec2")
        self.kubeconfig = trimtab.cluster.kubeconfig("admin")
        self.trail = Trail(self.aws)
        self.trail.principal = INTRUDER

    def kubectl(self, *args: object) -> str:
        """Shows the command, runs it, and returns its output."""
        say(" ".join(map(str, ["$ kubectl", *args])))
        argv = [TOOLS / "kubectl", "--kubeconfig", self.kubeconfig, "--cache-dir", self.kubeconfig.parent, *args]
        return subprocess.check_output(argv, cwd=ROOT, env=clean_environment(), text=True, timeout=120)

    def show(self, *args: str, status: int = 0) -> None:
        """Shows a command of trimtab's and its output, less the flag that says where to look."""
        say(" ".join(["$ trimtab", *(Path(arg).name if Path(arg).is_absolute() else arg for arg in args)]))
        place = ["--state-dir", self.trimtab.state_dir] if args[0] == "journal" else ["--kubeconfig", self.kubeconfig]
        done = self.trimtab.command(*args, *place)
        assert done.returncode == status, done.stdout + done.stderr
        say(done.stdout.rstrip())

    def id(self, kind: str, name: str) -> str:
        return external_name(self.kube.get(kind, name))

    def count(self) -> int:
        return sum(map(len, inventory(self.aws).values()))

    def build(self) -> None:
        heading(f"1. Apply a network of {len(NETWORK)} resources")
        self.kubectl("apply", "-f", EXAMPLE)
        start = time.monotonic()
        self.kube.wait_ready(NETWORK)
        say(f"All are Ready after {time.monotonic() - start:.1f} s.")
        say(one_table(self.kubectl("get", "managed")))
        assert self.count() == len(NETWORK), f"AWS holds {inventory(self.aws)}"
        say(f"boto3 finds the same {self.count()} resources in AWS.")

    def drift(self) -> None:
        heading("2. Change AWS behind trimtab's back")
        self.kubectl("annotate", CONFIG, f"trimtab/change-queue={self.trail.queue}")
        self.aws.wait_calls("ReceiveMessage")
        say(f"The next poll is {POLL} away, but the emulated CloudTrail sends its events to that queue.")
        rule, wanted = self.open_ssh()
        self.await_repair(rule, wanted)
        wait_for(lambda: len(self.trimtab.history(rule)) > 1, what="the write to be on record")
        self.show("journal", "show", rule)

    def observe(self) -> None:
        heading("3. See drift that may not be corrected")
        ssh = self.kube.patch("SecurityGroupIngressRule", "web-ssh", {"spec": {"managementPolicies": ["Observe"]}})
        self.kube.wait_condition(ssh, "UpToDate", "True")
        say("The rule web-ssh gets the policies [Observe].")
        rule, wanted = self.open_ssh()
        self.await_condition(ssh, "UpToDate", "UpdateRestricted")
        self.show("plan", "SecurityGroupIngressRule/web-ssh", "--fail-on-drift", status=1)
        self.kube.patch(ssh, {"spec": {"managementPolicies": ["*"]}})
        say("The rule gets its full policies back.")
        self.await_repair(rule, wanted)
        self.kube.wait_condition(ssh, "UpToDate", "True")

    def freeze(self) -> None:
        heading("4. Stop all writes")
        ssh, route = self.kube.get("SecurityGroupIngressRule", "web-ssh"), self.kube.get("Route", "internet")
        self.kubectl("annotate", CONFIG, "crossplane.io/paused=true")
        wait_for(lambda: self.trimtab.logs("writes paused"), what="the freeze")
        before = len(self.aws.writes("ec2:*"))
        rule, wanted = self.open_ssh()
        self.await_condition(ssh, "UpToDate", "UpdateRestricted")
        self.kubectl("delete", "--wait=false", "route.ec2.aws.upbound.io/internet")
        self.await_condition(route, "Synced", "ReconcilePaused")
        assert len(self.aws.writes("ec2:*")) == before, self.aws.writes("ec2:*")[before:]
        self.kubectl("annotate", CONFIG, "crossplane.io/paused-")
        self.await_repair(rule, wanted)
        self.kube.wait_gone(route)
        say("The route is deleted too, and the demo applies it again.")
        self.kubectl("apply", "-f", EXAMPLE)
        self.kube.wait_ready(NETWORK)

    def crash(self) -> None:
        heading("5. Kill a process at the worst moment")
        subnet = self.kube.get("Subnet", "private-b")
        with self.aws.hold("CreateSubnet", executed=True) as hold:
            self.ec2.delete_subnet(SubnetId=external_name(subnet))
            say("Somebody deletes the subnet private-b, and trimtab sets about making it again.")
            made = hold.wait().result["Subnet"]["SubnetId"]
            [pid] = self.trimtab.kill("planner")
            say(f"AWS has made {made}. Before the reply arrives: kill -9 {pid} (trimtab-planner).")
        start = time.monotonic()
        wait_for(lambda: self.id("Subnet", "private-b") == made, what="the new planner to find the subnet")
        self.kube.wait_ready(NETWORK)
        assert self.count() == len(NETWORK), f"AWS holds {inventory(self.aws)}"
        say(f"{time.monotonic() - start:.1f} s later a new planner has found that subnet. There is no second one.")

    def preview(self) -> None:
        heading("6. Preview an edit")
        edited = self.trimtab.folder / "edited.yaml"
        text = (ROOT / EXAMPLE).read_text().replace("0.0.0.0/0", "192.0.2.0/24")
        edited.write_text(text)
        say("In a copy of the manifests, 0.0.0.0/0 becomes 192.0.2.0/24.")
        self.show("plan", "-f", str(edited), status=2)

    def composite(self) -> None:
        heading("7. Preview a composite")
        owner = {"apiVersion": "example.org/v1", "kind": "XNetwork", "metadata": {"name": "lab", "uid": "7c1d9"}}
        before = {
            "vpc": ec2_object("VPC", "", cidrBlock="10.9.0.0/16"),
            "a": ec2_object("Subnet", "", cidrBlock="10.9.1.0/24", vpcIdSelector=SIBLING),
            "routes": ec2_object("RouteTable", "", vpcIdSelector=SIBLING),
        }
        after = {
            "vpc": before["vpc"],
            "a": ec2_object("Subnet", "", cidrBlock="10.9.1.0/24", vpcIdSelector=SIBLING, mapPublicIpOnLaunch=True),
            "b": ec2_object("Subnet", "", cidrBlock="10.9.2.0/24", vpcIdSelector=SIBLING),
        }
        live = self.kube.wait_ready(self.kube.apply(composed(owner, before)))
        rendered = self.trimtab.folder / "rendered.yaml"
        rendered.write_text(yaml.safe_dump_all(render(owner | {"metadata": {"name": "lab"}}, after)))
        say("Crossplane does not run here, so the demo makes a composite's resources and writes what")
        say("`crossplane render` would print for a changed Composition. Its resources have only a generateName.")
        self.show("plan", "-f", str(rendered), status=2)
        self.kube.delete(live)
        self.kube.wait_gone(live)

    def namesake(self) -> None:
        heading("8. Meet somebody else's resource")
        vpc = self.id("VPC", next(obj for obj in NETWORK if obj["kind"] == "VPC")["metadata"]["name"])
        theirs = self.ec2.create_security_group(GroupName="admin", Description="Theirs", VpcId=vpc)["GroupId"]
        say(f"Another team has made the security group admin, {theirs}. An object asks for a group of that name.")
        before, group = len(self.aws.writes("ec2:*")), ec2_object("SecurityGroup", "admin", name="admin", vpcId=vpc)
        refused = self.kube.wait_condition(self.kube.apply(group), "Synced", "False", message=theirs)
        say(f"Synced: {self.kube.condition(refused, 'Synced')['message']}")
        self.kube.delete(group)
        self.kube.wait_gone(group)
        assert len(self.aws.writes("ec2:*")) == before, self.aws.writes("ec2:*")[before:]
        say("The object is deleted again. trimtab has sent nothing to AWS, and their group is as it was.")
        self.ec2.delete_security_group(GroupId=theirs)

    def delete(self) -> None:
        heading("9. Delete everything at once")
        start = time.monotonic()
        self.kubectl("delete", "-f", EXAMPLE)
        assert not self.count(), f"AWS still holds {inventory(self.aws)}"
        say(f"After {time.monotonic() - start:.1f} s nothing is left, in Kubernetes or in AWS.")

    def keep(self) -> None:
        key = self.aws.add_key(own=True)
        heading("It is all still running. In another terminal:")
        say(f'export KUBECONFIG={self.kubeconfig} PATH="{TOOLS}:$PATH"')
        say("kubectl get managed")
        say(f"export AWS_ACCESS_KEY_ID={key.id} AWS_SECRET_ACCESS_KEY={key.secret}")
        say(f"aws --endpoint-url {self.aws.url} --region {REGION} ec2 describe-vpcs")
        say(f"{self.trimtab.bin}/trimtab journal history --follow --state-dir {self.trimtab.state_dir}")
        say(f"tail -f {self.trimtab.log_file}")
        try:
            heading("Press Ctrl-C to stop and clean up.")
            signal.pause()
        except KeyboardInterrupt:
            pass

    def open_ssh(self) -> tuple[str, str]:
        """Returns the rule's id, and what it admitted before."""
        group, rule = self.id("SecurityGroup", "web"), self.id("SecurityGroupIngressRule", "web-ssh")
        wanted, opened = (
            self.source_of(rule),
            {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "CidrIpv4": "0.0.0.0/0"},
        )
        self.ec2.modify_security_group_rules(
            GroupId=group, SecurityGroupRules=[{"SecurityGroupRuleId": rule, "SecurityGroupRule": opened}]
        )
        say(f"Somebody opens SSH to the world: {rule} now admits 0.0.0.0/0.")
        return rule, wanted

    def await_repair(self, rule: str, wanted: str) -> None:
        start = time.monotonic()
        wait_for(lambda: self.source_of(rule) == wanted, what="the rule to be put right")
        say(f"{time.monotonic() - start:.1f} s later it admits only {wanted} again.")

    def await_condition(self, obj: dict, type: str, reason: str) -> None:
        found = self.kube.wait_condition(obj, type, "False", reason=reason)
        say(f"{obj['kind']}/{obj['metadata']['name']}: {type}=False: {self.kube.condition(found, type)['message']}")

    def source_of(self, rule: str) -> str:
        return self.ec2.describe_security_group_rules(SecurityGroupRuleIds=[rule])["SecurityGroupRules"][0]["CidrIpv4"]


def one_table(output: str) -> str:
    """kubectl prints a table for each kind, with the API group in every name."""
    lines = dict.fromkeys(tuple(line.replace(".ec2.aws.upbound.io", "").split()) for line in output.splitlines())
    rows = [row for row in lines if row]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="demo", description=__doc__)
    parser.add_argument("--keep", action="store_true", help="leave the network and the servers running until Ctrl-C")
    keep = parser.parse_args().keep
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)

    print(f"Starting etcd, kube-apiserver, an emulated AWS and `trimtab run --poll {POLL}`...", flush=True)
    with (
        tempfile.TemporaryDirectory(prefix="trimtab-demo-") as folder,
        Cluster(Path(folder)) as cluster,
        Front() as aws,
        Trimtab(cluster, aws, poll=POLL) as trimtab,
    ):
        try:
            demo = Demo(trimtab.start(install_crds=True))
            steps = (
                demo.build,
                demo.drift,
                demo.observe,
                demo.freeze,
                demo.crash,
                demo.preview,
                demo.composite,
                demo.namesake,
            )
            for step in (*steps, demo.keep if keep else demo.delete):
                step()
        except Exception:
            print(f"\nThe demo failed. trimtab's log ends:\n{trimtab.tail(20)}\n", file=sys.stderr)
            raise
    print("\nDone. The servers are stopped and their files removed.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
