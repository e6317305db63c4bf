"""What Managed Prometheus's kinds do beyond the common life."""

import pytest

from life.shorthand import change, make, shown, start, until
from life.simulation import condition

ROLES = {
    "sourceRoleArn": "arn:aws:iam::123456789012:role/source",
    "targetRoleArn": "arn:aws:iam::210987654321:role/target",
}


@pytest.mark.parametrize("example", ["amp/workspace", "amp/scraper"])
def test_a_removed_alias_is_reported_and_nothing_is_replaced(aws, subject, example):
    it = subject(example)
    make(it)
    aws.forget_calls()
    it.patch({"alias": None})
    assert condition(until(it, "Synced", "AWS cannot remove"), "Ready")["status"] == "True"
    assert aws.writes() == []


def test_a_definition_that_fails_later_shows_why_and_can_be_mended(subject):
    it = subject("amp/alert_manager_definition")
    valid = it.spec["definition"]
    start(it, definition="route: {}")
    assert condition(until(it, "Ready", "alertmanager_config is missing"), "Ready")["status"] == "False"
    assert [(call.action, call.error) for call in change(it, definition=valid)] == [("PutAlertManagerDefinition", None)]


def test_a_scraper_keeps_roles_that_its_spec_never_had(subject):
    it = subject("amp/scraper")
    make(it, initial={"roleConfiguration": [ROLES]})
    change(it, alias="another")
    assert shown(it)["roleConfiguration"] == [ROLES]


def test_a_namespaces_status_has_its_arn_as_the_id(subject):
    it = subject("amp/rule_group_namespace")
    make(it)
    assert (it.name(), shown(it)["id"]) == ("example", shown(it)["arn"])
