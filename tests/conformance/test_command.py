"""The command as a process, in real time, against the front and beside a stranger's resources."""

import contextlib
import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from rig.front import ACCOUNT, OTHER_ACCOUNT
from rig.inventory import inventory
from rig.process import ROOT, Port, clean_environment

QUICKLY = ["--poll", "0.1", "--settle", "0.2", "--call-timeout", "3"]


class User:
    """Their keys are temporary ones. A call that ignored the endpoint would meet a dead proxy."""

    def __init__(self, aws, folder, stack: contextlib.ExitStack):
        self.aws, self.state, self.report, self._stack = aws, folder / "state", folder / "report.json", stack
        self.key = aws.add_key(token="a-session-token-of-theirs")
        dead_end = Port()
        stack.callback(dead_end.close)
        self.environment = clean_environment() | {
            "PYTHONPATH": str(ROOT / "tests"),
            "AWS_ACCESS_KEY_ID": self.key.id,
            "AWS_SECRET_ACCESS_KEY": self.key.secret,
            "AWS_SESSION_TOKEN": self.key.token,
            "no_proxy": "127.0.0.1",
            **dict.fromkeys(["http_proxy", "https_proxy"], f"http://{dead_end.address}"),
        }

    def start(self, *args: str, stdin=subprocess.DEVNULL) -> subprocess.Popen:
        place = ["--account", ACCOUNT, "--region", "us-east-1", "--endpoint", self.aws.url]
        files = ["--state-dir", self.state, "--report", self.report]
        process = subprocess.Popen(
            [sys.executable, "-m", "conformance", *place, *files, *QUICKLY, *args],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env=self.environment,
            process_group=0,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def run(self, *args: str, answer: str | None = None) -> tuple[int, str]:
        if answer is None:
            return finish(self.start(*args))
        keyboard, terminal = pty.openpty()
        self._stack.callback(os.close, keyboard)
        self._stack.callback(os.close, terminal)
        os.write(keyboard, f"{answer}\n".encode())
        return finish(self.start(*args, stdin=terminal))


def finish(process: subprocess.Popen) -> tuple[int, str]:
    output, _ = process.communicate(timeout=120)
    return process.returncode, output


@pytest.fixture
def user(aws, tmp_path):
    with contextlib.ExitStack() as stack:
        yield User(aws, tmp_path, stack)


def holdings(aws) -> dict:
    sqs, iam = aws.client("sqs"), aws.client("iam")
    queues = {
        url: (sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"])
        for url in sqs.list_queues().get("QueueUrls", [])
    }
    return {"queues": queues, "groups": iam.list_groups()["Groups"], **inventory(aws)}


@pytest.fixture
def before(aws):
    """What a stranger has, under the names that the examples use."""
    for name in ("orders", "second", "dead"):
        aws.client("sqs").create_queue(QueueName=name)
    aws.client("iam").create_group(GroupName="example", Path="/team/")
    ec2 = aws.client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    ec2.create_security_group(GroupName="web", Description="Web servers", VpcId=vpc)
    return holdings(aws)


@pytest.mark.parametrize(
    ("args", "answer", "status", "words"),
    [
        ([], None, 2, "no terminal"),
        pytest.param([], "y", 2, "nothing was done", marks=pytest.mark.full),
        pytest.param(
            ["--plan", "--yes"], None, 0, "QueuePolicy.sqs.aws.upbound.io, with 2 Queue", marks=pytest.mark.full
        ),
        pytest.param(["--yes", "--account", OTHER_ACCOUNT], None, 2, f"the account {ACCOUNT}", marks=pytest.mark.full),
        pytest.param(
            ["--yes", "--services", "kinesis"], None, 2, "costs money (--also costly)", marks=pytest.mark.full
        ),
    ],
)
def test_nothing_is_made_without_consent(user, aws, args, answer, status, words):
    result = user.run("--services", "sqs", *args, answer=answer)
    assert (result[0], words in result[1]) == (status, True), result[1]
    assert aws.writes() == []
    assert not user.state.exists()


def test_a_run_leaves_nothing_and_reports_nothing_private(user, aws, before):
    caller = aws.client("sts", key=user.key).get_caller_identity()
    name = caller["Arn"].rpartition("/")[2]
    private = [ACCOUNT, OTHER_ACCOUNT, user.key.id, user.key.secret, user.key.token, name, "payroll", "ada@example.org"]
    message = f"{caller['Arn']} may not read arn:aws:iam::{OTHER_ACCOUNT}:role/payroll: {' '.join(private[:6])}"
    aws.fail("CreateSecret", "AccessDeniedException", message=f"{message}. Ask ada@example.org", times=None)
    services = "Group.iam,AccountAlias.iam,Secret.secretsmanager,QueuePolicy.sqs"

    status, output = user.run("--services", services, "--patience", "1", answer="yes")

    assert status == 1, output
    assert holdings(aws) == before
    assert list(user.state.iterdir()) == []
    text = user.report.read_text()
    assert [word for word in private if word in text] == []
    report = json.loads(text)
    group, alias, secret, policy = report["kinds"].values()
    assert [kind["outcome"] for kind in (group, alias, secret, policy)] == ["passed", "skipped", "failed", "passed"]
    assert "whole account" in alias["reason"]
    assert group["steps"]["lost-reply"] == group["steps"]["kill"] == {"outcome": "passed"}
    assert group["steps"]["rotate"]["outcome"] == secret["steps"]["quiet"]["outcome"] == "skipped"
    [error] = secret["steps"]["first-create"]["awsErrors"]
    assert (error["action"], error["code"]) == ("CreateSecret", "AccessDeniedException")
    assert "may not read" in error["message"]
    assert report["versions"]["trimtab"][0].isdigit()
    assert (report["against"], report["left"]) == ("another endpoint", [])
    assert {call.params["tags"]["trimtab-conformance"] for call in aws.writes("CreateQueue")} == {report["run"]}


@pytest.mark.parametrize("number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.full)])
def test_an_interrupted_run_removes_even_what_it_has_not_heard_of(user, aws, before, number):
    held = aws.hold("CreateSecurityGroup", executed=True)
    process = user.start("--services", "SecurityGroup.ec2,Group.iam", "--yes")
    held.wait()
    assert len(holdings(aws)["SecurityGroup"]) == 2

    cleaning = aws.hold("DeleteSecurityGroup")
    os.killpg(process.pid, number)
    cleaning.wait()
    os.killpg(process.pid, number)
    cleaning.release()

    status, output = finish(process)
    assert status == 130, output
    assert holdings(aws) == before
    assert list(user.state.iterdir()) == []
    group, later = json.loads(user.report.read_text())["kinds"].values()
    assert (group["steps"]["first-create"]["outcome"], later["outcome"]) == ("interrupted", "skipped")


def test_clean_takes_up_a_killed_run_and_lists_what_stays(user, aws, before):
    held = aws.hold("CreateSecurityGroup", executed=True)
    process = user.start("--services", "SecurityGroup.ec2", "--yes")
    held.wait()
    process.kill()
    finish(process)
    held.drop()
    [ledger] = user.state.iterdir()
    ledger.write_bytes(ledger.read_bytes() + b'{"object": {"cut sho')
    [vpc] = holdings(aws)["VPC"].keys() - before["VPC"].keys()

    with aws.fail("DeleteVpc", "UnauthorizedOperation", 403, times=None):
        status, output = user.run("--clean", "--yes", "--patience", "1")
    assert status == 1, output
    [line] = output.partition("Not removed")[2].splitlines()[1:]
    assert vpc in line
    assert "UnauthorizedOperation" in line

    status, output = user.run("--clean", "--yes")
    assert status == 0, output
    assert holdings(aws) == before
    assert not ledger.exists()
