"""More than one group, restored clusters, and a journal that cannot be used."""

import resource
import shutil
import signal
import stat

from e2e.shorthand import complaint, ready, vpc, vpcs
from rig import Pod, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory
from rig.managed import EXAMPLES, external_name
from rig.product import STAGES


def test_of_two_groups_started_together_one_acts(kube, aws, new_trimtab):
    groups = [new_trimtab(install_crds=None), new_trimtab(install_crds=None)]
    groups[0].install_crds()
    groups[0].configure()
    objects = kube.apply([vpc(f"net{n}") for n in range(5)])
    for group in groups:
        group.start(wait=False)
    kube.wait_ready(objects)
    wait_for(lambda: any(group.logs("standing by") for group in groups), what="one group to stand by")
    assert sorted(bool(group.logs("leading")) for group in groups) == [False, True]
    assert len(aws.writes("CreateVpc")) == 5


def test_a_leader_frozen_past_its_lease_does_nothing_when_it_wakes(kube, aws, new_trimtab):
    frozen = new_trimtab(Pod, debug=True).start()
    ready(kube, vpc("earlier"))
    frozen.kill("executor", signal.SIGSTOP)
    frozen.passed()
    kube.apply(vpc())
    wait_for(lambda: ("net", "CreateVpc", "journalled") in frozen.passed(), what="the create to be on its way")
    for stage in STAGES:
        frozen.kill(stage, signal.SIGSTOP)

    new_trimtab().start()
    kube.wait_ready(vpc())
    for stage in STAGES:
        frozen.kill(stage, signal.SIGCONT)
    wait_for(lambda: frozen.logs("standing by") and frozen.logs("called AWS", name="net"), what="it to catch up")
    frozen.stop()
    assert len(aws.writes("CreateVpc")) == len(vpcs(aws)) == 2
    assert external_name(kube.wait_ready(vpc())) in vpcs(aws)
    assert str(frozen.state_dir) not in kube.get("Lease", "trimtab", NAMESPACE)["spec"]["holderIdentity"]


def test_a_restore_with_new_uids_takes_up_the_same_resources(kube, aws, trimtab):
    backup = kube.wait_ready(kube.apply(EXAMPLES / "network.yaml"))
    before = inventory(aws)
    with aws.hold("CreateVpc", executed=True) as hold:
        kube.apply(vpc("midway"))
        made = hold.wait().result["Vpc"]["VpcId"]
        backup.append(kube.get(vpc("midway")))
        trimtab.stop(signal.SIGKILL)
    shutil.rmtree(trimtab.state_dir)
    for obj in backup:
        kube.patch(obj, {"metadata": {"finalizers": None}})
        kube.delete(obj)
        metadata = {key: obj["metadata"][key] for key in ("name", "labels", "annotations") if key in obj["metadata"]}
        restored = kube.create({key: obj[key] for key in ("apiVersion", "kind", "spec")} | {"metadata": metadata})
        assert restored["metadata"]["uid"] != obj["metadata"]["uid"]
    aws.forget_calls()

    trimtab.start()
    *network, midway = kube.wait_ready(backup)
    assert [external_name(obj) for obj in network] == [external_name(obj) for obj in backup[:-1]]
    assert external_name(midway) == made
    assert aws.writes() == []
    assert set(vpcs(aws)) == {*before["VPC"], made}
    kube.delete(backup)
    kube.wait_gone(backup)
    assert inventory(aws) == {}


def test_with_a_full_disk_no_create_goes_out(kube, aws, trimtab):
    [planner] = trimtab.pids("planner")
    limits = resource.prlimit(planner, resource.RLIMIT_FSIZE)
    resource.prlimit(planner, resource.RLIMIT_FSIZE, (1, limits[1]))
    kube.apply(vpc())
    assert "cannot record progress: cannot write the journal" in complaint(kube, vpc(), "the disk is full")
    assert aws.writes() == []

    resource.prlimit(planner, resource.RLIMIT_FSIZE, limits)
    kube.wait_ready(vpc())
    assert len(aws.writes("CreateVpc")) == 1


def test_a_corrupt_journal_is_set_aside_and_nothing_is_made_again(kube, aws, trimtab):
    ready(kube, vpc())
    trimtab.stop()
    data = trimtab.state_dir / "journal" / "data.mdb"
    data.write_bytes(data.read_bytes()[:8192] + b"\xa5" * 65536)
    trimtab.start()
    ready(kube, vpc("later"))
    assert trimtab.logs("corrupt journal set aside")
    assert len(aws.writes("CreateVpc")) == 2


def test_sockets_and_journal_are_private_even_in_an_open_folder(kube, unstarted_trimtab):
    state = unstarted_trimtab.state_dir
    for folder in (state, state / "sockets", state / "journal"):
        folder.mkdir()
        folder.chmod(0o777)
    unstarted_trimtab.start()
    ready(kube, vpc())
    inside = {str(path.relative_to(state)): stat.S_IMODE(path.stat().st_mode) & 0o077 for path in state.rglob("*")}
    assert {"sockets/planner", "sockets/watcher", "sockets/resolver", "journal/data.mdb"} <= set(inside)
    assert set(inside.values()) == {0}


def test_a_link_in_the_place_of_the_socket_folder_is_refused(unstarted_trimtab, tmp_path):
    unstarted_trimtab.state_dir.mkdir()
    (unstarted_trimtab.state_dir / "sockets").symlink_to(tmp_path)
    assert unstarted_trimtab.start(wait=False).wait_exit() == 2
    assert "must be a folder that belongs to" in unstarted_trimtab.logs("cannot start")[0]["error"]
    assert list(tmp_path.iterdir()) == []
