"""Showing that trimtab keeps polling and writes nothing."""

from collections.abc import Callable

from rig.front.call import Call, leaves
from rig.product import Trimtab
from rig.waiting import wait_for


def assert_quiet(trimtab: Trimtab, polls: int = 3) -> None:
    """Fails at the first AWS or Kubernetes write (the Lease apart), or if that many polls do not happen."""
    __tracebackhide__ = True
    watch = _watch(trimtab)

    def polled() -> bool:
        __tracebackhide__ = True
        rounds, writes = watch()
        assert not writes, f"trimtab is not quiet: {writes}"
        return rounds >= polls

    wait_for(polled, _patience(trimtab, polls), f"{polls} rounds of AWS reads")


def wait_quiet(trimtab: Trimtab, polls: int = 1) -> None:
    """Waits for that many polls in a row without a write, so that the tail of earlier work has passed."""
    __tracebackhide__ = True
    watch, latest = _watch(trimtab), []

    def settled() -> bool:
        nonlocal watch, latest
        rounds, writes = watch()
        if writes:
            watch, latest = _watch(trimtab), writes
        return not writes and rounds >= polls

    wait_for(settled, _patience(trimtab, polls), lambda: f"trimtab to poll without writing; last writes: {latest}")


def calls_per_sweep(trimtab: Trimtab, vpc: str, sweeps: int = 3) -> float:
    """The mean number of AWS calls from one look at this VPC to the next."""
    __tracebackhide__ = True
    mark = len(trimtab.aws.calls())

    def looks() -> list[int]:
        calls = enumerate(trimtab.aws.calls()[mark:])
        return [index for index, call in calls if call.action == "DescribeVpcs" and vpc in leaves(call.params)]

    wait_for(lambda: len(looks()) > sweeps, _patience(trimtab, sweeps + 1), f"{sweeps} sweeps")
    return (looks()[sweeps] - looks()[0]) / sweeps


def _patience(trimtab: Trimtab, polls: int) -> float:
    return 20 + 3 * polls * trimtab.poll_seconds


def _watch(trimtab: Trimtab) -> Callable[[], tuple[int, list]]:
    """Returns a function that gives the complete rounds of reads, and the writes, from this moment on."""
    aws, audit = trimtab.aws, trimtab.cluster.audit
    aws_mark, kube_mark = len(aws.calls()), len(audit.writes())

    def since() -> tuple[int, list]:
        calls = aws.calls()[aws_mark:]
        writes = [call for call in calls if call.write] + audit.writes()[kube_mark:]
        return _complete_rounds([call for call in calls if not call.write], trimtab.poll_seconds), writes

    return since


def _complete_rounds(reads: list[Call], poll: float) -> int:
    """A poll is many reads, so one opens a new round only when most of an interval has passed since the last did."""
    openings: list[float] = []
    for read in reads:
        if not openings or read.time - openings[-1] >= 0.8 * poll:
            openings.append(read.time)
    return max(len(openings) - 1, 0)
