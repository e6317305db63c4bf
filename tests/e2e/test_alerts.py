"""deploy/alerts.yaml, as promtool judges it. deploy/alerts.test.yaml has the cases."""

import subprocess

import pytest
import yaml

from rig.process import PROMETHEUS, ROOT

RULES, CASES = ROOT / "deploy/alerts.yaml", ROOT / "deploy/alerts.test.yaml"


@pytest.mark.skipif(not (PROMETHEUS / "promtool").exists(), reason="`make deps` finds promtool only with apt-get")
@pytest.mark.parametrize(("verb", "file"), [("check", RULES), ("test", CASES)], ids=["check", "test"])
def test_promtool_passes_the_rules(verb, file):
    done = subprocess.run([PROMETHEUS / "promtool", verb, "rules", file], capture_output=True, text=True, check=False)
    assert (done.returncode, "SUCCESS" in done.stdout) == (0, True), done.stdout + done.stderr


def test_every_alert_has_a_case_that_fires_and_one_that_does_not():
    names = [rule["alert"] for group in yaml.safe_load(RULES.read_text())["groups"] for rule in group["rules"]]
    cases = [case for test in yaml.safe_load(CASES.read_text())["tests"] for case in test["alert_rule_test"]]
    covered = {(case["alertname"], "exp_alerts" in case) for case in cases}
    assert covered == {(name, fires) for name in names for fires in (True, False)}
