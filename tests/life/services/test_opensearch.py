"""OpenSearch's guards and quirks."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, publishing, set_secret, until

PASSWORD = {"namespace": "default", "name": "search-master", "key": "value"}
ENCRYPTED = {"encryptAtRest": {"enabled": True}, "nodeToNodeEncryption": {"enabled": True}}
SECURED = ENCRYPTED | {
    "domainEndpointOptions": {"tlsSecurityPolicy": "Policy-Min-TLS-1-2-2019-07"},
    "advancedSecurityOptions": {
        "enabled": True,
        "internalUserDatabaseEnabled": True,
        "masterUserOptions": {"masterUserName": "admin", "masterUserPasswordSecretRef": PASSWORD},
    },
}


def masters(calls: list) -> list:
    return [call.params["AdvancedSecurityOptions"].get("MasterUserOptions") for call in calls]


def test_changes_go_in_one_call_that_has_nothing_else(subject):
    it = subject("opensearch/domain")
    make(it)
    [call] = change(it, clusterConfig={"instanceCount": 2}, ebsOptions={"volumeSize": 20})
    assert call.params.keys() == {"DomainName", "ClusterConfig", "EBSOptions"}
    assert "ColdStorageOptions" not in call.params["ClusterConfig"]


def test_a_new_type_of_volume_does_not_get_the_old_ones_iops(subject):
    it = subject("opensearch/domain")
    make(it, ebsOptions=it.spec["ebsOptions"] | {"volumeType": "gp2"})
    [call] = change(it, ebsOptions={"volumeType": "gp3"})
    assert "Iops" not in call.params["EBSOptions"]


def test_the_master_password_is_sent_only_when_the_master_changes(subject, aws):
    it = subject("opensearch/domain")
    details = publishing(it, **SECURED)
    assert aws.writes("CreateDomain")[0].params["DomainEndpointOptions"]["EnforceHTTPS"] is True
    assert details["endpoint"] == it.get()["status"]["atProvider"]["endpoint"]
    assert masters(change(it, advancedSecurityOptions={"jwtOptions": {"enabled": True, "publicKey": "KEY"}})) == [None]
    set_secret(it, "the-second-Pa55word")
    assert masters(poll(it)) == [{"MasterUserName": "admin", "MasterUserPassword": "the-second-Pa55word"}]
    role = "arn:aws:iam::123456789012:role/admin"
    by_role = {"masterUserArn": role, "masterUserName": None, "masterUserPasswordSecretRef": None}
    assert masters(change(it, advancedSecurityOptions={"masterUserOptions": by_role})) == [{"MasterUserARN": role}]
    assert "Pa55word" not in json.dumps([it.get(), it.world._journal])


def test_the_master_is_not_sent_until_access_control_is_on(subject, aws):
    it = subject("opensearch/domain")
    make(it, **SECURED | {"advancedSecurityOptions": SECURED["advancedSecurityOptions"] | {"enabled": False}})
    assert masters(aws.writes()) == [None]
    assert masters(change(it, advancedSecurityOptions={"enabled": True})) == [
        {"MasterUserName": "admin", "MasterUserPassword": "the-first-Pa55word"}
    ]


def test_an_import_sends_no_master_and_notices_the_next(subject, aws):
    it = subject("opensearch/domain")
    make(it, **SECURED)
    name = it.name()
    it.orphan()
    aws.forget_calls()
    make(it, name)
    assert aws.writes("UpdateDomainConfig") == []
    [sent] = masters(change(it, advancedSecurityOptions={"masterUserOptions": {"masterUserName": "root"}}))
    assert sent["MasterUserName"] == "root"


def test_encryption_is_turned_on_with_the_specs_key(subject):
    it, key = subject("opensearch/domain"), "arn:aws:kms:us-east-1:123456789012:key/ours"
    make(it)
    [call] = change(it, encryptAtRest={"enabled": True, "kmsKeyId": key})
    assert call.params["EncryptionAtRestOptions"] == {"Enabled": True, "KmsKeyId": key}


@pytest.mark.parametrize("undone", [{"encryptAtRest": {"enabled": False}}, {"ipAddressType": "ipv4"}])
def test_what_cannot_be_undone_is_reported_and_holds_nothing_back(undone, subject, aws):
    it = subject("opensearch/domain")
    make(it, **ENCRYPTED, ipAddressType="dualstack")
    aws.forget_calls()
    it.patch(undone | {"clusterConfig": {"instanceCount": 2}})
    it.world.wait(it.obj, lambda _: [] if aws.writes() else ["nothing is sent"])
    until(it, "Synced", "trimtab/replace")
    assert [call.params.keys() for call in aws.writes()] == [{"DomainName", "ClusterConfig"}]


def test_a_log_that_is_removed_is_turned_off(subject):
    it = subject("opensearch/domain")
    make(it, logPublishingOptions=[{"logType": "AUDIT_LOGS", "cloudwatchLogGroupArn": it.known["slow"]["arn"]}])
    [call] = change(it, logPublishingOptions=None)
    assert call.params["LogPublishingOptions"] == {"AUDIT_LOGS": {"Enabled": False}}


def test_an_arn_of_another_account_is_not_its_namesake_here(subject, aws):
    it = subject("opensearch/domain")
    aws.client("opensearch").create_domain(DomainName="example")
    it.create("arn:aws:es:us-east-1:210987654321:domain/example")
    until(it, "Synced", "is not this object's")
    assert actions([*aws.writes(), *delete(it)]) == []


def test_removing_the_saml_options_turns_saml_off(subject):
    it = subject("opensearch/domain_saml_options")
    make(it, samlOptions=it.spec["samlOptions"] | {"masterBackendRole": "admins"})
    assert it.aws.writes()[0].params["AdvancedSecurityOptions"]["SAMLOptions"]["MasterBackendRole"] == "admins"
    [call] = change(it, samlOptions=None)
    assert call.params["AdvancedSecurityOptions"] == {"SAMLOptions": {"Enabled": False}}
