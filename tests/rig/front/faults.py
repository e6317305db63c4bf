"""Faults that a test injects into trimtab's calls."""

import threading
import time
from collections.abc import Callable
from typing import Self

from rig.front import encode
from rig.front.call import AwsError, Call, Reply
from rig.waiting import TIMEOUT, wait_for

type Proceed = Callable[[], Reply | None]

THROTTLES = {
    "ec2": ("RequestLimitExceeded", "Request limit exceeded.", 503),
    "query": ("Throttling", "Rate exceeded", 400),
    "json": ("ThrottlingException", "Rate exceeded", 400),
    "rest-json": ("TooManyRequestsException", "Rate exceeded", 429),
    "rest-xml": ("SlowDown", "Please reduce your request rate.", 503),
}


class Fault:
    """Strikes the calls that match `action` and `when`: the next `times` of them, or all if that is None.

    As a context manager it is cleared at the end of the block.
    """

    def __init__(self, action: str, *, times: int | None = 1, when: Callable[[Call], bool] | None = None):
        self.action = action
        self.calls: list[Call] = []
        self._times = times
        self._when = when
        self._cleared = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    @property
    def hits(self) -> int:
        return len(self.calls)

    @property
    def cleared(self) -> bool:
        return self._cleared.is_set()

    def wait(self, hits: int = 1, timeout: float = TIMEOUT) -> Call:
        """Waits until it has struck that many calls, and returns the last of them."""
        __tracebackhide__ = True
        wait_for(lambda: self.hits >= hits, timeout, f"{hits} call(s) of {self.action} to meet {type(self).__name__}")
        return self.calls[hits - 1]

    def clear(self) -> None:
        self._cleared.set()

    release = clear

    def claim(self, call: Call) -> bool:
        """Whether it strikes this call, which then uses up one of its times."""
        if self.cleared or self._times == 0 or not call.matches(self.action):
            return False
        if self._when and not self._when(call):
            return False
        if self._times is not None:
            self._times -= 1
        call.fault = type(self).__name__
        return True

    def strike(self, call: Call, proceed: Proceed) -> Reply | None:
        """Returns the reply to send, or None to hang up. `proceed` executes the call."""
        reply = self.effect(call, proceed)
        self.calls.append(call)
        return reply

    def effect(self, call: Call, proceed: Proceed) -> Reply | None:
        raise NotImplementedError


class Throttle(Fault):
    def effect(self, call: Call, proceed: Proceed) -> Reply:
        return refuse(call, AwsError(*THROTTLES[call.protocol]))


class Delay(Fault):
    def __init__(self, action: str, seconds: float):
        super().__init__(action, times=None)
        self._seconds = seconds

    def effect(self, call: Call, proceed: Proceed) -> Reply | None:
        time.sleep(self._seconds)
        return proceed()


class Buckets:
    def __init__(self, burst: int, rate: float):
        self._burst, self._rate = burst, rate
        self._levels: dict[tuple, tuple[float, float]] = {}

    def is_empty(self, call: Call) -> bool:
        """Takes a token for the call, if there is one."""
        key, now = (call.account, call.region, call.action), time.monotonic()
        level, then = self._levels.get(key, (self._burst, now))
        level = min(self._burst, level + (now - then) * self._rate)
        self._levels[key] = (level - (level >= 1), now)
        return level < 1


class Failure(Fault):
    def __init__(self, action: str, error: AwsError, executed: bool, **options):
        super().__init__(action, **options)
        self._error = error
        self._executed = executed

    def effect(self, call: Call, proceed: Proceed) -> Reply:
        if self._executed:
            proceed()
        return refuse(call, self._error)


class RawReply(Fault):
    """Sends the given reply, or hangs up if that is None."""

    def __init__(self, action: str, reply: Reply | None, executed: bool, **options):
        super().__init__(action, **options)
        self._reply = reply
        self._executed = executed

    def effect(self, call: Call, proceed: Proceed) -> Reply | None:
        if self._executed:
            proceed()
        return self._reply


class Hold(Fault):
    def __init__(self, action: str, executed: bool, **options):
        super().__init__(action, **options)
        self._executed = executed
        self._dropped = False

    def drop(self) -> None:
        """Ends the hold by hanging up. Calls held before execution are then never executed."""
        self._dropped = True
        self.clear()

    def strike(self, call: Call, proceed: Proceed) -> Reply | None:
        reply = proceed() if self._executed else None
        self.calls.append(call)
        self._cleared.wait()
        if self._dropped:
            return None
        return reply if self._executed else proceed()


def refuse(call: Call, error: AwsError) -> Reply:
    call.error = error.code
    return encode.error(call, error)
