"""What `trimtab journal` tells the person on call."""

import json
import re
import shutil

import pytest

from e2e.shorthand import annotate, complaint, ready, vpc
from rig import wait_for
from rig.managed import ec2_object, edit, external_name
from rig.process import Process


@pytest.fixture
def journal(unstarted_trimtab):
    def run(*args, folder=unstarted_trimtab.state_dir, status=0):
        done = unstarted_trimtab.command("journal", *args, "--state-dir", folder)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout) if "json" in args else done.stdout + done.stderr

    return run


def test_list_and_show_say_what_each_object_waits_for(journal, kube, aws, trimtab):
    made = ready(kube, vpc())
    id = external_name(made)
    waiting = kube.apply(ec2_object("Subnet", "lost", cidrBlock="10.0.1.0/24", vpcIdRef={"name": "nowhere"}))
    complaint(kube, waiting, "nowhere")
    with aws.hold("CreateRouteTable") as hold:
        kube.apply(ec2_object("RouteTable", "net", vpcIdRef={"name": "net"}))
        hold.wait()
        assert [(o["name"], o["state"]) for o in journal("list", "-o", "json")["objects"]] == [
            ("net", "open"),
            ("lost", "blocked"),
            ("net", "ok"),
        ]
        header, row = journal("list", "--state", "open").splitlines()
        assert row.index("the outcome of CreateRouteTable") == header.index("WAITING FOR")
        hold.release()
    assert "nowhere" in journal("list", "--kind", "subnets", "-o", "json")["objects"][0]["waitingFor"]

    kube.patch(vpc(), edit(cidrBlock="10.9.0.0/16"))
    complaint(kube, vpc(), "cannot change")
    wait_for(lambda: "Last diff" in (text := journal("show", id)) and '"10.0.0.0/16" -> "10.9.0.0/16"' in text)
    views = [journal("show", subject, "-o", "json") for subject in (id, "vpc/net", made["metadata"]["uid"])]
    assert views[0] == views[1] == views[2]
    assert (views[0]["state"], views[0]["history"][0]["action"]) == ("blocked", "CreateVpc")
    assert "could be any of RouteTable" in journal("show", "net", status=1)


def test_the_history_says_what_was_done_and_why(journal, kube, aws, trimtab, tmp_path):
    id = external_name(ready(kube, vpc(enableDnsHostnames=True)))
    argv = [trimtab.bin / "trimtab", "journal", "history", id, "--follow", "--state-dir", trimtab.state_dir]
    follower = Process(argv, tmp_path / "followed", trimtab.env)
    aws.client("ec2").modify_vpc_attribute(VpcId=id, EnableDnsHostnames={"Value": False})
    aws.wait_calls("ModifyVpcAttribute", 2)
    with aws.fail("CreateTags", "UnauthorizedOperation", 403):
        kube.patch(vpc(), edit(tags={"a\x9b2J": "b"}))
        aws.wait_calls("CreateTags", executed=True)
    kube.delete(vpc())
    kube.wait_gone(vpc())
    follower.wait_until(lambda: "DeleteVpc" in follower.log.read_text(), "it had shown the delete")
    follower.stop()
    assert len(follower.log.read_text().splitlines()) == 7
    assert "tags.a\\u009b2J" in journal("history")

    history = trimtab.history()
    assert [(e["action"], e["reason"], e.get("code", e["outcome"])) for e in history] == [
        ("CreateVpc", "new", "ok"),
        ("ModifyVpcAttribute", "set-up", "ok"),
        ("ModifyVpcAttribute", "drift", "ok"),
        ("CreateTags", "edit", "UnauthorizedOperation"),
        ("CreateTags", "edit", "ok"),
        ("DeleteVpc", "deleted", "ok"),
    ]
    assert history[2]["changes"] == [{"field": "enableDnsHostnames", "from": False, "to": True}]
    assert all(entry["requestId"] and entry["executor"] for entry in history)
    assert trimtab.history("--since", history[3]["time"]) == history[3:]
    assert trimtab.history("--since", "1h") == history
    assert journal("show", id, "-o", "json")["state"] == "gone"
    assert {line["stage"] for line in trimtab.logs(call=history[0]["call"], name="net")} == {"planner", "executor"}


@pytest.mark.kinds("VPC.ec2", "Subnet.ec2", "NetworkInterface.ec2")
def test_a_wait_is_followed_to_its_first_cause(journal, kube, aws, trimtab):
    subnet = ec2_object("Subnet", "a", cidrBlock="10.0.1.0/24", vpcIdRef={"name": "net"})
    interface = ec2_object("NetworkInterface", "eth", subnetIdRef={"name": "a"})
    with aws.fail("CreateVpc", "UnauthorizedOperation", 403, times=None):
        kube.apply([vpc(), subnet, interface])
        for obj, words in [(vpc(), "UnauthorizedOperation"), (subnet, "waiting for"), (interface, "waiting for")]:
            complaint(kube, obj, words)
        shown = wait_for(lambda: "UnauthorizedOperation" in (text := journal("show", "eth")) and text)
        planned = trimtab.rehearse("plan", "NetworkInterface/eth").stdout
    for text in (shown, planned):
        assert re.search(
            r"Because: +Subnet/a: .*\n *First cause: +VPC/net: .*CreateVpc.*UnauthorizedOperation", text
        ), text

    kube.patch(vpc(), annotate({"crossplane.io/reconcile-requested-at": "now"}))
    kube.wait_ready(interface)
    with aws.fail("DeleteNetworkInterface", "UnauthorizedOperation", 403, times=None):
        kube.delete([interface, subnet, vpc()])

        def causes():
            found = journal("show", "vpc/net", "-o", "json").get("causes", [])
            return [(each["name"], "UnauthorizedOperation" in each["problem"]) for each in found]

        wait_for(lambda: causes() == [("a", False), ("eth", True)], what=causes)


def test_a_copy_can_be_verified_and_exported_and_damage_is_reported(journal, kube, aws, trimtab, tmp_path):
    uid = ready(kube, vpc())["metadata"]["uid"]
    trimtab.stop()
    copy = shutil.copytree(trimtab.state_dir / "journal", tmp_path / "copy")
    assert journal("verify", "-o", "json", folder=copy) == {"format": 1, "bindings": 1, "openIntents": 0, "history": 1}
    exported = journal("export", "-o", "json", folder=copy)
    assert (list(exported["bindings"]), exported["reports"]) == ([uid], {})
    assert aws.key.secret not in str(exported)
    (copy / "data.mdb").write_bytes(b"x" * 20000)
    assert "damaged" in journal("verify", folder=copy, status=1)
    assert "there is no journal" in journal("list", folder=tmp_path, status=1)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("lst", "begin with list, show"),
        ("show", "show needs an OBJECT"),
        ("list --since 1h", "list takes no --since"),
        ("history --since noon", "--since takes a duration"),
        ("list --state fine", "--state takes one of"),
        ("list --kind Nope", 'no kind or service "Nope"'),
        ("list -o xml", "text or json"),
    ],
)
def test_a_wrong_command_line_is_explained(journal, args, words):
    assert words in journal(*args.split(), status=2)
