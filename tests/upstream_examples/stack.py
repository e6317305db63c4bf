"""Several objects at once, in virtual time."""

from collections.abc import Callable

from life.simulation import MOST_PASSES, SETTINGS, Simulation, unsettled
from rig.kube import describe


class Stack(Simulation):
    def first_reports(self, objects: list[dict]) -> list[str]:
        """What each says after one pass."""
        for obj in objects:
            self._pass(obj)
        return [describe(self.kube.get(obj)) for obj in objects]

    def converge(self, objects: list[dict]) -> None:
        self._rounds(objects, lambda obj: not unsettled(obj))

    def stay_quiet(self, objects: list[dict]) -> None:
        """One object's arrival may change what AWS says of another, so a poll passes first."""
        self.stepper.wait_until(self.stepper.now() + SETTINGS["poll"])
        self.converge(objects)
        for obj in objects:
            if obj["kind"] != "ClusterAuth":  # each poll renews the token in its Secret
                self.assert_quiet(obj)

    def remove(self, objects: list[dict]) -> None:
        for obj in objects:
            self.kube.delete(obj)
        self._rounds(objects, lambda obj: obj is None)

    def _others(self, obj: dict) -> list[dict]:
        """A selector may pick any."""
        return [other for other in self.kube.managed() if other is not obj]

    def _rounds(self, objects: list[dict], reached: Callable[[dict | None], bool]) -> None:
        due, idle = list(objects), 0
        for _ in range(MOST_PASSES):
            written, wakes = len(self.aws.writes(executed=True)), []
            for obj in filter(self.kube.get, due):
                self._pass(obj)
                wakes.append(self._due)
            late = [obj for obj in objects if not reached(self.kube.get(obj))]
            if not late:
                return
            idle = 0 if len(late) < len(due) or len(self.aws.writes(executed=True)) > written else idle + 1
            due = late
            if idle == 12:
                break
            if idle:
                self.stepper.wait_until(min(wakes))
        raise AssertionError("\n".join(describe(self.kube.get(obj)) for obj in late))
