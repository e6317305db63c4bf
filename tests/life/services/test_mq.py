"""Amazon MQ's guards and quirks."""

import json

import pytest

from life.shorthand import actions, change, delete, make, outcomes, poll, publishing, shown, start, until
from life.simulation import unsettled

BROKER = '<broker xmlns="http://activemq.apache.org/schema/core" {}>{}</broker>'


def test_a_change_waits_for_the_next_reboot(subject):
    it = subject("mq/broker")
    make(it, applyImmediately=False)
    user = it.spec["user"][0] | {"username": "app"}
    assert actions(change(it, hostInstanceType="mq.m5.large", user=[user])) == [
        "UpdateBroker",
        "CreateUser",
        "DeleteUser",
    ]
    assert (poll(it), shown(it)["hostInstanceType"]) == ([], "mq.t3.micro")
    assert actions(change(it, applyImmediately=True)) == ["RebootBroker"]
    assert shown(it)["hostInstanceType"] == "mq.m5.large"


def test_what_others_have_staged_is_no_reason_to_reboot(subject, aws):
    it = subject("mq/broker")
    make(it, engineVersion="5.18", autoMinorVersionUpgrade=True)
    aws.client("mq").update_broker(BrokerId=it.name(), EngineVersion="5.18.7")
    assert poll(it) == []


def test_a_lost_reply_does_not_lose_the_reboot(subject, aws):
    it = subject("mq/broker")
    make(it)
    aws.lose_reply("UpdateBroker")
    assert actions(change(it, hostInstanceType="mq.m5.large")).count("RebootBroker") == 1


def test_a_patch_that_aws_has_installed_is_not_undone(subject, aws):
    it = subject("mq/broker")
    make(it, autoMinorVersionUpgrade=True)
    aws.client("mq").update_broker(BrokerId=it.name(), EngineVersion="5.17.10")
    aws.client("mq").reboot_broker(BrokerId=it.name())
    assert poll(it) == []


def test_an_upgrade_names_no_patch_level_where_aws_chooses_it(subject):
    it = subject("mq/broker")
    make(it, autoMinorVersionUpgrade=True)
    update, _ = change(it, engineVersion="5.18.4")
    assert (update.params["EngineVersion"], poll(it)) == ("5.18", [])


@pytest.mark.parametrize(
    ("engine", "version", "automatic"),
    [("ActiveMQ", "5.17.6", False), ("ActiveMQ", "5.18", True), ("RabbitMQ", "4.2", True)],
)
def test_upgrades_are_automatic_unasked_only_where_aws_requires_it(engine, version, automatic, subject, aws):
    make(subject("mq/broker"), engineType=engine, engineVersion=version)
    assert aws.writes("CreateBroker")[0].params["AutoMinorVersionUpgrade"] is automatic


def test_a_password_goes_only_to_aws_and_the_connection_secret(subject):
    it = subject("mq/broker")
    details = publishing(it)
    assert details.keys() == {f"instance_0_{key}" for key in ("console_url", "ip_address", "endpoint_0")} | {
        "attribute.user.0.password"
    }
    update, _ = change(it, user=[it.spec["user"][0] | {"groups": ["ops"]}])
    assert "Password" not in update.params
    assert "Pa55word" not in json.dumps([it.get(), it.world._journal])


def test_users_in_init_provider_leave_room_for_others(subject, aws):
    it = subject("mq/broker")
    make(it, initial={"user": it.spec["user"]}, user=None)
    assert [user["Username"] for user in aws.writes("CreateBroker")[0].params["Users"]] == ["admin"]
    aws.client("mq").create_user(BrokerId=it.name(), Username="app", Password="another-Pa55word")
    assert poll(it) == []


def test_rabbitmq_takes_its_user_once_and_has_no_audit_log(subject, aws):
    it = subject("mq/broker")
    start(it, engineType="RABBITMQ", engineVersion="3.13", logs={"audit": "true"})
    until(it, "Synced", "RabbitMQ has no logs.audit")
    it.patch({"logs": {"audit": "false", "general": True}})
    it.world.wait(it.obj, unsettled)
    assert outcomes(aws) == [("CreateBroker", None)]


def test_a_configurations_layout_makes_no_revision(subject):
    it = subject("mq/configuration")
    make(it, data=BROKER.format('useJmx="true" advisorySupport="false"', "<plugins/>"))
    laid_out = BROKER.format("advisorySupport='false' useJmx='true'", "\n  <!-- none -->\n  <plugins></plugins>\n")
    assert change(it, data=laid_out) == []


def test_data_that_aws_alters_makes_one_revision(subject, aws):
    it = subject("mq/configuration")
    start(it, data=BROKER.format("", "<transportConnectors/>"))
    until(it, "Synced", "AWS altered data")
    assert len(aws.writes("UpdateConfiguration")) == 1


def test_skip_destroy_keeps_a_configuration(subject):
    it = subject("mq/configuration")
    make(it, skipDestroy=True)
    assert delete(it) == []


def test_the_connection_secret_has_every_users_password(subject):
    it = subject("mq/broker")
    details = publishing(it, user=[it.spec["user"][0] | {"username": f"user{number}"} for number in range(7)])
    passwords = [details.get(f"attribute.user.{number}.password") for number in range(7)]
    assert passwords == [it.secrets[0]["stringData"]["value"]] * 7
