"""Shell completion: what `trimtab` offers, and what real shells make of it at a press of Tab."""

import os
import pty
import re
import select
import shutil
import subprocess

import pytest
import yaml

from rig.process import clean_environment
from rig.product import default_bin

ARN = "arn:aws:eks:eu-west-1:123456789012:cluster/shop"
HOSTILE = "x $(touch ran); `touch ran`"
# What is typed before Tab, and the last word that the shell then hands to the command.
TYPED = {
    "pl": "plan",
    "plan --cont": "--context",
    "journal hi": "history",
    "journal list --state bl": "blocked",
    "plan -o js": "json",
    "plan --output=js": "--output=json",
    "import --kind natg": "NATGateway.ec2",
    "run --kinds iam,secretsm": "iam,secretsmanager",
    "plan --context ar": ARN,
    "plan --context=arn:aws:e": f"--context={ARN}",
    "plan --context x": HOSTILE,
    "plan --kubeconfig ~/other --context ": "elsewhere",
    "plan -f my": "my network.yaml",
    "plan --filename=my": "--filename=my network.yaml",
    "run --state-dir sta": "state",
}
SHELLS = {
    "bash": ("--norc -i", "source <(trimtab completion bash)"),
    "zsh": ("-f -i", "autoload compinit; compinit -uD; source <(trimtab completion zsh)"),
    "fish": ("--no-config -i", "set fish_autosuggestion_enabled 0; trimtab completion fish | source"),
}


def trimtab(*args):
    return subprocess.check_output([default_bin() / "trimtab", *args], env=clean_environment(), text=True)


def offered(*words):
    return [line.partition("\t")[0] for line in trimtab("completion", "--", *words).splitlines()[1:]]


def test_every_command_and_flag_in_the_help_is_offered():
    commands = re.findall(r"^  (\w+) ", trimtab("--help"), re.MULTILINE)
    assert offered("") == commands
    for command in commands:
        flags = set(re.findall(r"^  (--[\w-]+)", trimtab(command, "--help"), re.MULTILINE))
        assert set(offered(command, "--")) == flags - {"--version"} | {"--help"}
    assert offered("completion", "") == list(SHELLS)


def test_every_kind_that_is_offered_is_accepted():
    kinds = [kind for letter in "abcdefghijklmnopqrstuvwxyz" for kind in offered("policy", "--kinds", letter)]
    assert {"all", "ec2", "VPC.ec2", "Bucket.s3"} <= set(kinds)
    assert "ec2:CreateVpc" in trimtab("policy", "--kinds", ",".join(kinds))


def read_until(terminal, done):
    seen = b""
    while not done(seen):
        assert select.select([terminal], [], [], 60)[0], seen
        chunk = os.read(terminal, 65536)
        seen += chunk
        if b"\x1b[0c" in chunk:  # fish 4 waits to be told what the terminal is
            os.write(terminal, b"\x1b[?6c")


@pytest.mark.parametrize("shell", SHELLS)
def test_a_real_shell_completes(shell, tmp_path):
    def contexts(*names):
        return yaml.safe_dump({"contexts": [{"name": name} for name in names]})

    assert shutil.which(shell), "run `make deps`"
    for folder in "bin", "state", ".kube":
        (tmp_path / folder).mkdir()
    for name in "my network.yaml", "status.txt":
        (tmp_path / name).touch()
    (tmp_path / ".kube/config").write_text(contexts(ARN, HOSTILE, "x\x1b[2J", "x\nfiles"))
    (tmp_path / "other").write_text(contexts("elsewhere"))
    # It completes as trimtab does, and for any other command writes down the last word.
    (tmp_path / "bin/trimtab").write_text(
        f'#!/bin/sh\n[ "$1" = completion ] && exec "{default_bin()}/trimtab" "$@"\n'
        'for word; do :; done; printf "%s\\n" "${word%/}" >>words; echo RAN\n'
    )
    (tmp_path / "bin/trimtab").chmod(0o700)
    env = {name: value for name, value in clean_environment().items() if not name.startswith(("KUBE", "XDG_"))}
    env |= {"HOME": str(tmp_path), "PATH": f"{tmp_path}/bin:{env['PATH']}", "TERM": "xterm", "INPUTRC": os.devnull}
    flags, load = SHELLS[shell]
    terminal, device = pty.openpty()
    argv = ["setsid", "--ctty", shell, *flags.split()]
    with subprocess.Popen(argv, stdin=device, stdout=device, stderr=device, env=env, cwd=tmp_path) as process:
        try:
            for line in [f"{load}; trimtab loaded", *(f"trimtab {typed}\t" for typed in TYPED)]:
                os.write(terminal, f"{line}\n".encode())
                read_until(terminal, lambda seen: b"RAN" in seen)
        finally:
            process.kill()
            os.close(terminal)
            os.close(device)
    assert (tmp_path / "words").read_text().splitlines() == ["loaded", *TYPED.values()]
    assert not (tmp_path / "ran").exists()
