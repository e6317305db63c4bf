"""Cognito's guards and quirks."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, publishing, shown, start, until

HOOK = "arn:aws:lambda:us-east-1:123456789012:function:hook"
SECRET = "the-providers-own-secret"


@pytest.fixture
def cognito(aws):
    return aws.client("cognito-idp")


def told(it) -> str:
    """All that trimtab has written down about the object, less its spec."""
    obj = it.get()
    return json.dumps([obj["metadata"]["annotations"], obj["status"], it.world._journal], default=str)


def test_an_update_of_a_pool_keeps_what_the_spec_does_not_name(subject, cognito):
    it = subject("cognitoidp/user_pool")
    make(it, tags={"team": "web"})
    before = cognito.describe_user_pool(UserPoolId=it.name())["UserPool"]
    triggers = {"PreSignUp": HOOK, "InboundFederation": {"LambdaArn": HOOK, "LambdaVersion": "V1_0"}}
    cognito.update_user_pool(UserPoolId=it.name(), LambdaConfig=triggers, UserPoolTags=before["UserPoolTags"])
    assert actions(change(it, autoVerifiedAttributes=["email"])) == ["UpdateUserPool"]
    after = cognito.describe_user_pool(UserPoolId=it.name())["UserPool"]
    assert (after["LambdaConfig"], after["UserPoolTags"]) == (triggers, before["UserPoolTags"])


def test_two_spellings_of_a_message_must_agree(subject, aws):
    it = subject("cognitoidp/user_pool")
    start(it, emailVerificationSubject="One", verificationMessageTemplate={"emailSubject": "Another"})
    until(it, "Synced", "are one value in AWS")
    assert aws.writes() == []


def test_a_pools_attributes_can_only_be_added(subject):
    it = subject("cognitoidp/user_pool")
    email = {"name": "email", "attributeDataType": "String", "mutable": True}
    team = {"name": "team", "attributeDataType": "String"}
    make(it, schema=[email])
    [call] = change(it, schema=[team, email])
    assert call.params["CustomAttributes"] == [{"Name": "team", "AttributeDataType": "String"}]
    assert change(it, schema=[email]) == []
    it.patch({"schema": [team | {"attributeDataType": "Number"}]})
    until(it, "Synced", 'cannot change the attribute "team"')
    assert it.aws.writes() == []


def test_passkeys_change_without_the_second_factors(subject, cognito):
    it = subject("cognitoidp/user_pool")
    sms = {"snsCallerArn": it.known["texter"]["arn"], "externalId": "texts"}
    make(it, mfaConfiguration="ON", smsConfiguration=sms, softwareTokenMfaConfiguration={"enabled": True})
    change(it, webAuthnConfiguration={"relyingPartyId": "example.com"})
    mfa = cognito.get_user_pool_mfa_config(UserPoolId=it.name())
    assert (mfa["MfaConfiguration"], mfa["SoftwareTokenMfaConfiguration"]) == ("ON", {"Enabled": True})
    assert mfa["SmsMfaConfiguration"]["SmsConfiguration"]["ExternalId"] == "texts"


def test_a_protected_pool_is_not_unprotected_for_its_delete(subject, aws):
    it = subject("cognitoidp/user_pool")
    make(it, deletionProtection="ACTIVE")
    aws.forget_calls()
    it.kube.delete(it.obj)
    until(it, "Synced", "deletion protection")
    assert set(actions(aws.writes())) == {"DeleteUserPool"}


def test_a_clients_secret_goes_only_to_the_connection_secret(subject, cognito):
    it = subject("cognitoidp/user_pool_client")
    details = publishing(it)
    change(it, authSessionValidity=5)
    client = cognito.describe_user_pool_client(UserPoolId=it.spec["userPoolId"], ClientId=it.name())["UserPoolClient"]
    assert details == {"attribute.client_secret": client["ClientSecret"]}
    assert client["ClientSecret"] not in told(it)


def test_an_update_of_a_client_keeps_what_the_spec_does_not_name(subject, cognito):
    it = subject("cognitoidp/user_pool_client")
    make(it)
    which = {"UserPoolId": it.spec["userPoolId"], "ClientId": it.name()}
    theirs = {
        "CallbackURLs": ["https://example.com/"],
        "IdTokenValidity": 9,
        "TokenValidityUnits": {"IdToken": "minutes"},
    }
    cognito.update_user_pool_client(**which, **theirs)
    assert actions(change(it, name="renamed")) == ["UpdateUserPoolClient"]
    assert theirs.items() <= cognito.describe_user_pool_client(**which)["UserPoolClient"].items()


def test_a_providers_secret_is_compared_and_never_shown(subject, aws):
    it = subject("cognitoidp/identity_provider")
    make(it, providerDetails=it.spec["providerDetails"] | {"client_secret": SECRET, "private_key": SECRET})
    assert poll(it) == []
    [call] = change(it, providerDetails={"client_secret": f"{SECRET}-2"})
    assert call.params["ProviderDetails"]["client_secret"] == f"{SECRET}-2"
    aws.fail("UpdateIdentityProvider", "InvalidParameterException", 400, times=None)
    it.patch({"providerDetails": {"client_secret": f"{SECRET}-3"}})
    until(it, "Synced", "InvalidParameterException")
    assert SECRET not in told(it)


def test_a_group_loses_its_role_only_by_replacement(subject):
    it = subject("cognitoidp/user_group")
    make(it, roleArn=it.known["editor"]["arn"])
    it.aws.forget_calls()
    it.patch({"roleArn": None})
    until(it, "Synced", "trimtab/replace")
    assert it.aws.writes() == []


def test_a_users_attributes_get_their_prefix_and_can_be_removed(subject):
    it = subject("cognitoidp/user")
    make(it, attributes={"team": "web", "custom:level": "1"})
    [create] = it.aws.writes("AdminCreateUser")
    assert {each["Name"] for each in create.params["UserAttributes"]} == {"custom:team", "custom:level"}
    [call] = change(it, attributes=None)
    assert sorted(call.params["UserAttributeNames"]) == ["custom:level", "custom:team"]
    assert list(shown(it)["attributes"]) == ["sub"]
    assert "Pa55word" not in told(it)


def test_a_temporary_password_is_set_once(subject, aws):
    it = subject("cognitoidp/user")
    make(it, passwordSecretRef=None, temporaryPasswordSecretRef=it.spec["passwordSecretRef"])
    assert [(call.action, call.params["TemporaryPassword"]) for call in aws.writes()] == [
        ("AdminCreateUser", "the-first-Pa55word")
    ]


@pytest.mark.parametrize(
    ("example", "action", "separator", "pools"),
    [
        (
            "risk_configuration",
            "set_risk_configuration",
            ":",
            {"RiskExceptionConfiguration": {"BlockedIPRangeList": ["192.0.2.0/24"]}},
        ),
        ("user_pool_ui_customization", "set_ui_customization", ",", {"CSS": ".label-customizable {font-weight: 400;}"}),
    ],
)
def test_a_clients_setting_is_not_the_one_that_it_inherits(example, action, separator, pools, subject, cognito):
    it = subject(f"cognitoidp/{example}")
    pool = it.spec["userPoolId"]
    client = cognito.create_user_pool_client(UserPoolId=pool, ClientName="app")["UserPoolClient"]["ClientId"]
    getattr(cognito, action)(UserPoolId=pool, **pools)
    make(it, clientId=client)
    assert it.name() == f"{pool}{separator}{client}"
    assert [call.params["ClientId"] for call in it.aws.writes()] == [client]
    assert [call.params for call in delete(it)] == [{"UserPoolId": pool, "ClientId": client}]


def details_sent(calls: list) -> list[set]:
    return [set(call.params["ProviderDetails"]) - {"client_id", "attributes_request_method"} for call in calls]


def test_a_detail_that_leaves_the_spec_leaves_the_provider(aws, subject):
    it = subject("cognitoidp/identity_provider")
    more = {"token_url": "https://login.example.com/token", "client_secret": SECRET}
    make(it, providerDetails=it.spec["providerDetails"] | more)
    usual = {"authorize_scopes", "oidc_issuer"}
    assert details_sent(change(it, providerDetails={"token_url": None})) == [usual | {"client_secret"}]
    assert details_sent(change(it, providerDetails={"client_secret": None})) == [usual]
    assert poll(it) == []


def test_a_providers_secret_in_init_provider_outlasts_an_update(aws, subject):
    it = subject("cognitoidp/identity_provider")
    make(it, initial={"providerDetails": {"client_secret": SECRET}})
    assert poll(it) == []
    [update] = change(it, providerDetails={"authorize_scopes": "email"})
    assert update.params["ProviderDetails"]["client_secret"] == SECRET
