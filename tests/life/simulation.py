"""The planner's part in a life, in virtual time: it does what the step decides, in the order that step.h lays down."""

import contextlib
from collections.abc import Callable

from life.example import kind_of, mentioned
from life.objects import Objects
from life.stepper import Stepper
from life.values import merged
from rig.kube import describe

# trimtab's defaults, in milliseconds.
SETTINGS = {"poll": 600_000, "settle": 60_000, "callTimeout": 20_000}
MOST_PASSES, MOST_IDLE_PASSES, MOST_CALLS = 60, 4, 100
Faults = Callable[[dict | None], list]


def condition(obj: dict, type: str) -> dict:
    return next((each for each in obj.get("status", {}).get("conditions", []) if each["type"] == type), {})


def unsettled(obj: dict) -> list[str]:
    """Empty once the object is Ready and Synced for its present spec, and AWS is no longer at work on it."""
    ready, synced = condition(obj, "Ready"), condition(obj, "Synced")
    current = synced.get("observedGeneration") == obj["metadata"]["generation"]
    good = current and ready.get("status") == synced.get("status") == "True" and not ready.get("message")
    return [] if good else ["it is not Ready and Synced"]


class Simulation:
    """A cluster with a planner of its own. With `own`, the front takes its calls for the test's."""

    def __init__(self, stepper: Stepper, *, own: bool = False):
        self.stepper, self.aws, self.kube = stepper, stepper.aws, Objects(stepper)
        self._own = own
        self._journal: dict[str, dict] = {}
        self._memory: dict[str, dict] = {}
        self._inputs: object = None
        self._history: list[dict] = []
        self._writes: list = []
        self._fatal_action: str | None = None
        self._due = 0
        self._report: dict = {}

    def provide(self, obj: dict) -> dict:
        """Makes a prerequisite, which gets no further pass."""
        was_own, self._own = self._own, True
        self.kube.apply(obj)
        ready = self.wait(obj, unsettled)
        self._own = was_own
        return ready

    def written_back(self, obj: dict) -> dict:
        """The new object as its first pass would patch it, and so with its references' values. AWS is only read."""
        self.kube.apply(obj)
        return merged(obj, self._decide(obj)["patch"])

    def configure(self, kind: str, name: str) -> None:
        """Every ProviderConfig is there already, and leads to the front."""

    def wait(self, obj: dict, faults: Faults) -> dict | None:
        """Runs the object's passes, each when it is due, until `faults` finds none in it. Returns the object."""
        idle = 0
        for _ in range(MOST_PASSES):
            busy = self.kube.get(obj) and self._pass(obj)
            if not (found := faults(self.kube.get(obj))):
                return self.kube.get(obj)
            if (idle := 0 if busy else idle + 1) == MOST_IDLE_PASSES:
                break
            self.stepper.wait_until(self._due)
        last = self.kube.get(obj)
        raise AssertionError(f"{found}\n{last and describe(last)}\n{last and last['spec']['forProvider']}")

    def rest(self, obj: dict) -> None:
        """Lets the tail of earlier work pass."""
        self.stepper.wait_until(self._due)
        self.wait(obj, unsettled)

    def assert_quiet(self, obj: dict) -> None:
        """A poll reads, writes nothing anywhere, and would show in a plan as no change."""
        calls, writes = len(self.aws.calls()), len(self.aws.writes())
        for _ in range(2):  # the first may still tidy the binding
            self.stepper.wait_until(self.stepper.now() + SETTINGS["poll"])
            self._writes = []
            self._pass(obj)
            if not self._writes:
                break
        assert self._writes + self.aws.writes()[writes:] == []
        assert len(self.aws.calls()) > calls, "the poll read nothing"
        assert self._report["action"] == "none", self._report

    def assert_drift(self, obj: dict, *, shown: bool) -> None:
        """Whether AWS is said to differ, were the object paused in a plan, or were it only to observe."""
        obj = self.kube.get(obj)
        others = [{"kind": kind_of(other), "object": other} for other in self._others(obj)]
        changed = merged(obj, {"spec": {"managementPolicies": [] if shown else ["Observe"]}})
        state = {"object": changed, "binding": self._journal.get(obj["metadata"]["uid"]), "memory": {}}
        settings = SETTINGS | {"preview": shown}
        decision = self.stepper.order(
            "decide", kind_of(obj), settings=settings, others=others, secrets=self._secrets(), **state
        )
        assert "action" not in (decision["call"] or {}), "a write to AWS is decided"
        assert ("drift" in decision["report"]) == shown, decision["report"]
        if not shown and not decision["call"]:
            reason = condition({"status": decision["status"] or obj["status"]}, "UpToDate")["reason"]
            assert reason == ("UpdateRequested" if "pending" in decision["report"] else "ObserveMatched")

    def foresee(self, obj: dict) -> dict:
        """The report of the object's next pass, of which nothing is carried out or remembered."""
        before = dict(self._journal), dict(self._memory), self._inputs
        report = self._decide(obj)["report"]
        self._journal, self._memory, self._inputs = before
        return report

    def history(self) -> list[dict]:
        """The "purpose" and "action" of each write to AWS since the last call."""
        calls, self._history = self._history, []
        return calls

    def lose_state(self) -> None:
        self._journal, self._memory = {}, {}
        self.stepper.forget_reads()

    def kill_during(self, action: str, begin: Callable[[], object], obj: dict) -> None:
        """After `begin`, the planner dies and loses its journal once AWS has executed `action`."""
        self._fatal_action = action
        begin()
        self.wait(obj, lambda _: [f"no {action} is sent"] if self._fatal_action else [])

    def looking_away(self) -> contextlib.AbstractContextManager:
        """No pass runs meanwhile."""
        return contextlib.nullcontext()

    def listed(self, kind: str, region: str) -> list[str]:
        return [found["name"] for found in self.stepper.candidates(kind, region)]

    def _order(self, do: str, obj: dict, **members: object) -> dict:
        obj = self.kube.get(obj)
        uid = obj["metadata"]["uid"]
        state = {"object": obj, "binding": self._journal.get(uid), "memory": self._memory.get(uid, {})}
        reply = self.stepper.order(do, kind_of(obj), own=self._own, settings=SETTINGS, **state, **members)
        self._memory[uid] = reply["memory"]
        self._journal[uid] = reply["binding"] or state["binding"]
        self._writes += reply["events"] or []
        return reply

    def _others(self, obj: dict) -> list[dict]:
        """The objects that its references may lead to."""
        names = mentioned(obj["spec"]["forProvider"])
        return [other for other in self.kube.managed() if other["metadata"]["name"] in names]

    def _secrets(self) -> dict[str, dict]:
        return {"{namespace}/{name}".format(**secret["metadata"]): secret for secret in self.kube.secrets()}

    def _decide(self, obj: dict) -> dict:
        obj = self.kube.get(obj)
        others = [{"kind": kind_of(other), "object": other} for other in self._others(obj)]
        secrets = self._secrets()
        inputs = (obj["metadata"]["uid"], obj["metadata"]["generation"], secrets)
        decision = self._order("decide", obj, others=others, secrets=secrets, renewed=inputs != self._inputs)
        assert decision["problems"] == [], "the object does not fit its CRD"
        # The generation that the decision's own patch makes is no edit.
        self._inputs = (inputs[0], inputs[1] + ("spec" in (decision["patch"] or {})), secrets)
        return decision

    def _pass(self, obj: dict) -> bool:
        """Returns whether it made a call, or asked to be woken before the next poll."""
        for calls in range(MOST_CALLS):
            decision = self._decide(obj)
            if decision["patch"] is not None:
                self._writes.append({"patch": decision["patch"]})
                self.kube.patch(obj, decision["patch"], "trimtab")
            if not (stored := self.kube.get(obj)):
                return True
            if not decision["call"]:
                if decision["status"]:
                    self._writes.append({"status": decision["status"]})
                    self.kube.plant(stored | {"status": decision["status"]})
                poll = self.stepper.now() + SETTINGS["poll"]
                self._due, self._report = min(decision["wake"] or poll, poll), decision["report"]
                return bool(calls or decision["wake"])
            if not self._call(obj, decision["call"]):
                return True
        raise AssertionError(f"a pass does not end: {self._history[-5:]}")

    def _call(self, obj: dict, call: dict) -> bool:
        """Returns whether the planner lives through it."""
        self._writes.append(call)
        if write := call.get("kube"):
            self._write_secret(write)
            result = {"outcome": "ok"}
        else:
            assert call["note"].get("proof"), "a write to AWS was decided without a permit"
            result = self.stepper.order("call", kind_of(obj), own=self._own, call=call)
            self._history.append({"purpose": call["note"]["purpose"], "action": call["action"]})
        if self._fatal_action and call.get("action") == self._fatal_action:
            self._fatal_action, self._due = None, 0
            self.lose_state()
            return False
        self._order("settle", obj, call=call, result=result)
        return True

    def _write_secret(self, write: dict) -> None:
        place = {"name": write["name"], "namespace": write["namespace"]}
        secret = {"apiVersion": "v1", "kind": "Secret", "metadata": place}
        if write["verb"] == "create":
            self.kube.create(secret | write["after"], "trimtab")
        else:
            self.kube.patch(secret, write["after"], "trimtab")
