"""Leads kinds through their lives in your AWS account, and writes a report that can be sent on.

Exit status: 0 if all that ran has passed, 1 if a kind has failed or something is left, 2 if the run was refused or
broke off, and 130 after an interruption. docs/conformance.md has the rest.
"""

import argparse
import collections
import contextlib
import os
import re
import signal
import sys
from pathlib import Path

from conformance import catalogue, cleanup
from conformance.account import Account, Refusal
from conformance.ledger import Ledger
from conformance.link import TAG, Link
from conformance.run import Run, choose
from life.simulation import SETTINGS

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def shaped(pattern: str, what: str):
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text.strip(), re.ASCII):
            raise argparse.ArgumentTypeError(f"{text!r} is not {what}")
        return text.strip()

    return check


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def seconds(text: str) -> int:
    """Returns milliseconds."""
    if not 0.01 <= float(text) <= 3600:
        raise argparse.ArgumentTypeError(f"{text!r} is not between 0.01 and 3600 seconds")
    return int(float(text) * 1000)


def arguments() -> argparse.Namespace:
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "trimtab/conformance"
    parser = argparse.ArgumentParser("conformance", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--account", required=True, type=shaped(r"\d{4}-?\d{4}-?\d{4}", "an account id of twelve digits"))
    add("--region", required=True, type=shaped(r"[a-z]{2}(-[a-z]+)+-\d+", "a region such as eu-west-1"))
    add("--services", type=words, default=[], help="services and kinds, such as sqs,iam,VPC.ec2")
    add("--also", type=words, default=[], help=f"further classes of kinds: {', '.join(catalogue.OPTIONAL)}")
    add("--clean", action="store_true", help="only remove what earlier runs have left")
    add("--plan", action="store_true", help="only show what would be made")
    add("--yes", action="store_true", help="do not ask")
    add("--report", type=Path, help="the default is build/conformance/RUN.json")
    add("--state-dir", type=Path, default=state, help="where ledgers are kept")
    add("--endpoint", type=shaped(r"https?://\S+", "a URL"), help="send every call there, and not to AWS")
    add("--patience", type=seconds, default="180", help="seconds for which a failure may last")
    add("--poll", type=seconds, default="5", help="seconds between polls")
    add("--settle", type=seconds, default="60", help="trimtab's --settle, in seconds")
    add("--call-timeout", type=seconds, default="20", help="trimtab's --call-timeout, in seconds")
    options = parser.parse_args()
    if unknown := set(options.also) - catalogue.OPTIONAL.keys():
        parser.error(f"--also takes {', '.join(catalogue.OPTIONAL)}, and not {min(unknown)!r}")
    if bool(options.services) == options.clean:
        parser.error("give either --services or --clean")
    return options


def say(text: str) -> None:
    """A terminal or a pipe that has gone does not stop the cleaning."""
    with contextlib.suppress(OSError):
        os.write(1, re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text).encode() + b"\n")


def agreed(options: argparse.Namespace) -> bool:
    if options.plan or options.yes:
        return not options.plan
    if not sys.stdin.isatty():
        raise Refusal("there is no terminal to ask at, so nothing was done: --yes goes on without asking")
    say('Type "yes" to go on:')
    if sys.stdin.readline().strip().lower() != "yes":
        raise Refusal("nothing was done")
    return True


def interrupt(*_: object) -> None:
    """Only the first signal counts: `make` passes on one that the whole group has had."""
    hold_signals()
    raise KeyboardInterrupt


def hold_signals() -> None:
    for number in SIGNALS:
        signal.signal(number, lambda *_: say("Cleaning up. After a kill -9, --clean takes it up again."))


def remove(account: Account, ledger: Ledger, patience: int, left: list) -> None:
    """Adds what stays to `left`."""
    for entry in ledger.entries():
        if all(entry != other for other, _ in left):
            with Link(account) as link:
                left[:] = cleanup.clean(link, ledger, patience)
            return


def list_left(ledger: Ledger, left: list) -> bool:
    reasons = {cleanup.describe(entry): why for entry, why in left}
    if names := dict.fromkeys(map(cleanup.describe, ledger.entries())):
        say(f"Not removed, with the tag {TAG}={ledger.run} where it takes one. Run again with --clean:")
    for name in names:
        say(f"  {name}: {reasons.get(name, 'its cleaning did not end')}")
    return bool(names)


def clean(account: Account, options: argparse.Namespace) -> int:
    ledgers, status = list(Ledger.abandoned(options.state_dir, account)), 0
    for ledger in ledgers:
        say(f"The run {ledger.run} may have left:")
        for name in dict.fromkeys(map(cleanup.describe, ledger.entries())):
            say(f"  {name}")
    if not ledgers:
        say(f"No run that has ended has a ledger for this account and region in {options.state_dir}.")
    for ledger in ledgers if ledgers and agreed(options) else []:
        left: list = []
        remove(account, ledger, options.patience, left)
        if list_left(ledger, left):
            status = 1
        else:
            say(f"All of the run {ledger.run} is removed.")
        ledger.close()
    return status


def show(run: Run) -> None:
    planned = {plan.example.kind: plan for plan in run.plans}
    for kind, result in run.kinds.items():
        if kind not in planned:
            say(f"Left out: {kind}. {result['reason']}.")
    if not planned:
        raise Refusal("every kind that was chosen is left out")
    say(f"It will create, change and delete these, with {run.id} in their names and the tag {TAG}={run.id}:")
    for kind, plan in planned.items():
        needs = ", ".join(f"{n} {name.split('.')[0]}" for name, n in collections.Counter(plan.kinds()[1:]).items())
        notes = [catalogue.OPTIONAL[title] for title in catalogue.OPTIONAL if title in plan.classes()]
        say(f"  {kind}{f', with {needs}' if needs else ''}{f' ({"; ".join(notes)})' if notes else ''}")


def conform(account: Account, options: argparse.Namespace) -> int:
    run = Run(account, choose(options.services), frozenset(options.also), options.patience)
    show(run)
    if not agreed(options):
        return 0
    SETTINGS["defaultTags"] = {TAG: run.id}
    path = options.report or Path(f"build/conformance/{run.id}.json")
    ledger = Ledger.begin(options.state_dir, run.id, account)
    try:
        for plan in run.plans:
            run.write_report(path, ledger)
            result = run.lead(plan, ledger)
            failed = [f" at {name}" for name, step in result["steps"].items() if step["outcome"] == "failed"]
            say(f"{plan.example.kind}: {result['outcome']}{''.join(failed)}")
    except KeyboardInterrupt:
        say("Interrupted. Cleaning up.")
        raise
    finally:
        hold_signals()
        try:
            remove(account, ledger, options.patience, run.left)
        finally:
            left = list_left(ledger, run.left)
            ledger.close()
            run.write_report(path, ledger)
            say(f"The report is {path}")
    return int(left or any(result["outcome"] == "failed" for result in run.kinds.values()))


def main() -> int:
    options = arguments()
    SETTINGS.update(poll=options.poll, settle=options.settle, callTimeout=options.call_timeout)
    for number in SIGNALS:
        signal.signal(number, interrupt)
    try:
        if not __debug__:
            raise Refusal("its checks are assertions, which Python's -O and PYTHONOPTIMIZE turn off")
        account = Account(options.account.replace("-", ""), options.region, options.endpoint)
        account.keys()
        say(f"Account {account.id}, region {account.region}, as {account.caller}, at {account.endpoint or 'AWS'}.")
        return (clean if options.clean else conform)(account, options)
    except (Refusal, OSError) as refusal:
        print(f"conformance: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
