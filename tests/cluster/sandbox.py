"""Runs a command where a kubelet can do no harm: in namespaces and cgroups of its own, with no route out.

Three processes take part. The caller of run() holds a pipe to the keeper, which has a session of its own and so
outlives a Ctrl-C or a kill. The keeper starts the first process of the new PID namespace. When that ends, or the pipe
closes, the kernel ends every process inside and drops their mounts, links and firewall rules, and the keeper removes
the cgroups.
"""

import contextlib
import os
import select
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

# These ranges are reserved for documentation.
NODE, PODS, SERVICES = "192.0.2.1", "198.51.100.0/24", "203.0.113.0/24"
API_SERVICE = "203.0.113.1"
HOSTNAME = "node"
REGISTRY_HOST = "registry.local"  # Crossplane speaks plain HTTP to such a name
SCRATCH = Path("/run/cluster")

CGROUPS = Path("/sys/fs/cgroup")
CLONE_NEWCGROUP = 0x02000000  # conda-forge's Python lacks the name
PREFIX = "trimtab-cluster-"
PRIVATE = ("/run", "/var/lib", "/var/log")  # the kubelet, containerd and the CNI plugins have fixed paths there
# No namespace covers these, and the kubelet sets them unless it reads these values.
KUBELET_SYSCTLS = {
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "kernel/keys/root_maxkeys": 1_000_000,
    "kernel/keys/root_maxbytes": 25_000_000,
}


class Hierarchy(NamedTuple):
    point: Path
    type: str
    options: str
    own: Path  # this process's cgroup


def hierarchies() -> list[Hierarchy]:
    lines = [line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()]
    found = []
    for mount in Path("/proc/self/mountinfo").read_text().splitlines():
        _, _, _, root, point, *_, type, _, options = mount.split()
        if type in ("cgroup", "cgroup2") and Path(point).is_relative_to(CGROUPS):
            names = {""} if type == "cgroup2" else set(options.split(","))
            [(controllers, path)] = [(each, path) for _, each, path in lines if set(each.split(",")) <= names]
            found.append(Hierarchy(Path(point), type, controllers, Path(point) / Path(path).relative_to(root)))
    return found


def start(argv: list, **options) -> subprocess.Popen:
    """Closing the result's stdin ends the sandbox."""
    keeper = [sys.executable, "-m", "cluster.sandbox", "keep", *map(str, argv)]
    return subprocess.Popen(keeper, stdin=subprocess.PIPE, start_new_session=True, **options)


def run(argv: list, **options) -> int:
    keeper = start(argv, **options)
    try:
        return keeper.wait()
    finally:
        keeper.communicate()


def is_inside() -> bool:
    return (SCRATCH / "sandbox").exists()


def _remove_cgroup(top: Path) -> None:
    for folder, _, _ in os.walk(top, topdown=False):
        for _ in range(100):  # it is busy until the kernel has finished with its last process
            with contextlib.suppress(OSError):
                os.rmdir(folder)
            if not os.path.exists(folder):
                break
            time.sleep(0.1)


def _keep(argv: list[str]) -> int:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    os.environ["CLUSTER_KEEPER"] = str(os.getpid())
    with contextlib.ExitStack() as stack:
        groups = []
        for hierarchy in hierarchies():
            for old in hierarchy.own.glob(PREFIX + "*"):  # of a keeper that was itself killed
                if not Path("/proc", old.name.removeprefix(PREFIX)).exists():
                    _remove_cgroup(old)
            groups.append(hierarchy.own / f"{PREFIX}{os.getpid()}")
            groups[-1].mkdir()
            stack.callback(_remove_cgroup, groups[-1])
            if "cpuset" in hierarchy.options:
                for name in ("cpuset.cpus", "cpuset.mems"):
                    (groups[-1] / name).write_text((hierarchy.own / name).read_text())

        def join() -> None:
            for group in groups:
                (group / "cgroup.procs").write_text("0")

        unshare = ["unshare", "--net", "--mount", "--pid", "--ipc", "--uts", "--kill-child", "--mount-proc"]
        inner = [sys.executable, "-m", "cluster.sandbox", "furnish", *argv]
        child = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", *unshare, *inner], stdin=subprocess.DEVNULL, preexec_fn=join
        )
        stack.callback(child.wait)
        stack.callback(child.kill)
        while child.poll() is None:
            if select.select([sys.stdin], [], [], 0.2)[0]:
                return 128 + signal.SIGINT
        return child.returncode


def _do(*argv: object) -> None:
    subprocess.run(list(map(str, argv)), check=True)


def _cover(path: str, text: str) -> None:
    cover = SCRATCH / path.replace("/", "_")
    cover.write_text(text)
    if os.path.exists(path):
        _do("mount", "--bind", cover, path)
    elif os.path.islink(path):  # into /run, which is empty now
        Path(path).resolve().parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text)


def _mount_cgroups() -> None:
    """Shows the sandbox's cgroups as the roots, so that the kubelet's are made below them."""
    found = hierarchies()
    links = {path: path.readlink() for path in CGROUPS.iterdir() if path.is_symlink()}
    os.unshare(CLONE_NEWCGROUP)
    _do("umount", "--recursive", "--lazy", "/sys")
    _do("mount", "-t", "sysfs", "-o", "ro", "sysfs", "/sys")
    if found[0].point != CGROUPS:
        _do("mount", "-t", "tmpfs", "tmpfs", CGROUPS)
    for hierarchy in found:
        hierarchy.point.mkdir(exist_ok=True)
        options = f"none,{hierarchy.options}" if hierarchy.options.startswith("name=") else hierarchy.options
        _do("mount", "-t", hierarchy.type, "-o", options or "rw", hierarchy.type, hierarchy.point)
    for path, target in links.items():
        path.symlink_to(target)


def _furnish(argv: list[str]) -> int:
    assert os.getpid() == 1, "this is for the first process of a new sandbox"
    for folder in PRIVATE:
        _do("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", folder)
    SCRATCH.mkdir()
    _mount_cgroups()

    _do("mount", "--bind", "/proc/sys/net", "/proc/sys/net")
    _do("mount", "--rbind", "/proc/sys", "/proc/sys")
    _do("mount", "-o", "remount,bind,ro", "/proc/sys")
    for name, value in KUBELET_SYSCTLS.items():
        _cover(f"/proc/sys/{name}", f"{value}\n")

    socket.sethostname(HOSTNAME)
    _cover("/etc/hosts", f"127.0.0.1 localhost {REGISTRY_HOST}\n{NODE} {HOSTNAME}\n")
    _cover("/etc/resolv.conf", f"nameserver {NODE}\n")
    for command in (
        "link set lo up",
        "link add node up type veth peer name nowhere",
        "link set nowhere up",
        f"address add {NODE}/32 dev node",
        f"route add {SERVICES} dev node",
    ):
        _do("ip", *command.split())
    _do("mount", "--make-rshared", "/")  # with the containers only: unshare has cut the ties to the machine's mounts
    (SCRATCH / "sandbox").touch()

    command = subprocess.Popen(argv)
    while True:  # containerd's shims are orphans, and the first process must reap those
        pid, status = os.wait()
        if pid == command.pid:
            return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    sys.exit({"keep": _keep, "furnish": _furnish}[sys.argv[1]](sys.argv[2:]))
