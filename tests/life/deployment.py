"""The same methods as a Simulation's, on a real cluster with trimtab's processes."""

import contextlib
import shutil
import signal
from collections.abc import Callable, Iterator

import yaml

from life.example import kind_of
from life.simulation import Faults, unsettled
from life.stepper import Stepper
from rig import Trimtab, quiet, wait_for
from rig.kube import describe
from rig.managed import external_name
from rig.provider_config import provider_config


class Deployment:
    def __init__(self, stepper: Stepper, trimtab: Trimtab):
        self.stepper, self.aws, self.kube = stepper, stepper.aws, trimtab.cluster.kube
        self._trimtab = trimtab
        self._told = 0

    def provide(self, obj: dict) -> dict:
        self.kube.apply(obj)
        return self.wait(obj, unsettled)

    def configure(self, kind: str, name: str) -> None:
        family = "aws.crossplane.io" if kind.endswith(".aws.crossplane.io") else "aws.upbound.io"
        self._trimtab.configure(name)
        self.kube.apply(provider_config(self.aws.url, name) | {"apiVersion": f"{family}/v1beta1"})

    def wait(self, obj: dict, faults: Faults) -> dict | None:
        last, found = None, []

        def reached() -> bool:
            nonlocal last, found
            last = self.kube.get(obj)
            found = faults(last)
            return not found

        wait_for(reached, 60, lambda: f"an end to {found}\n{last and describe(last)}")
        return last

    def rest(self, obj: dict) -> None:
        quiet.wait_quiet(self._trimtab)

    def assert_quiet(self, obj: dict) -> None:
        quiet.wait_quiet(self._trimtab)
        planned = self._trimtab.rehearse("plan", "--kinds", kind_of(obj))
        assert (planned.returncode, planned.stdout[:11]) == (0, "No changes:"), planned.stdout + planned.stderr
        quiet.assert_quiet(self._trimtab, polls=1)

    def assert_drift(self, obj: dict, *, shown: bool) -> None:
        """Only a Simulation can look between an edit and its repair."""

    def history(self) -> list[dict]:
        with self.looking_away():  # a stop syncs the journal
            calls = self._trimtab.history()
        told, self._told = self._told, len(calls)
        return calls[told:]

    def lose_state(self) -> None:
        self._trimtab.stop(signal.SIGKILL)
        shutil.rmtree(self._trimtab.state_dir)
        self._told = 0
        self._trimtab.start()

    def kill_during(self, action: str, begin: Callable[[], object], obj: dict) -> None:
        with self.aws.hold(action, executed=True) as held:
            begin()
            held.wait()
            wait_for(lambda: held.calls[0].executed, what=f"{action} to be executed")
            self.lose_state()

    @contextlib.contextmanager
    def looking_away(self) -> Iterator[None]:
        """The clock may be moved meanwhile."""
        self._trimtab.stop()
        yield
        self.aws.skew = 0
        self._trimtab.start()

    def listed(self, kind: str, region: str) -> list[str]:
        found = self._trimtab.rehearse("import", "--region", region, "--kind", kind)
        assert found.returncode == 0, found.stderr
        return [external_name(obj) for obj in yaml.safe_load_all(found.stdout) if obj]
