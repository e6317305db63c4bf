"""What the kinds of IAM, KMS, SNS, SQS and Secrets Manager do beyond the common life, in virtual time."""

import base64
import json
import string

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from life.shorthand import (
    OUTPUT,
    actions,
    change,
    delete,
    make,
    poll,
    published,
    publishing,
    set_secret,
    shown,
    start,
    until,
)
from life.simulation import condition, unsettled
from life.subject import Subject
from rig.front import REGION
from rig.front.call import AwsError
from rig.front.faults import Failure
from rig.front.kms_material import material_of
from rig.managed import EXTERNAL_NAME, external_name

MATERIAL = b"throwaway-key-material-32-bytes!"


# ---- An account's settings ----


def test_a_password_policy_keeps_the_rules_that_the_spec_does_not_name(aws, subject):
    it = subject("iam/account_password_policy")
    aws.client("iam").update_account_password_policy(MinimumPasswordLength=8, MaxPasswordAge=90, RequireSymbols=True)
    make(it)
    policy = aws.client("iam").get_account_password_policy()["PasswordPolicy"]
    assert (policy["MinimumPasswordLength"], policy["MaxPasswordAge"], policy["RequireSymbols"]) == (14, 90, True)


def test_an_alias_does_not_replace_another(aws, subject):
    it = subject("iam/account_alias")
    aws.client("iam").create_account_alias(AccountAlias="company")
    start(it)
    until(it, "Synced", "the account has the alias company")
    assert aws.writes() + delete(it) == []


# ---- Memberships ----


def members(aws, group: str) -> list[str]:
    return sorted(user["UserName"] for user in aws.client("iam").get_group(GroupName=group)["Users"])


def test_a_user_keeps_the_groups_that_others_gave(aws, subject):
    it = subject("iam/user_group_membership")
    aws.client("iam").add_user_to_group(GroupName="writers", UserName="robot")
    make(it)
    assert shown(it)["groups"] == ["readers"]
    assert [call.params["GroupName"] for call in delete(it)] == ["readers"]
    assert members(aws, "writers") == ["robot"]


def test_a_group_that_left_the_spec_is_no_longer_the_objects(aws, subject):
    it = subject("iam/user_group_membership")
    make(it)
    change(it, groups=["writers"])
    aws.client("iam").add_user_to_group(GroupName="readers", UserName="robot")
    assert poll(it) == []
    delete(it)
    assert (members(aws, "readers"), members(aws, "writers")) == (["robot"], [])


def test_memberships_move_to_another_user(aws, subject):
    it = subject("iam/user_group_membership")
    aws.client("iam").create_user(UserName="another")
    aws.client("iam").add_user_to_group(GroupName="writers", UserName="robot")
    make(it)
    change(it, user="another", groups=["readers", "writers"])
    assert (members(aws, "readers"), members(aws, "writers")) == (["another"], ["another", "robot"])


def test_members_move_to_another_group(aws, subject):
    it = subject("iam/group_membership")
    aws.client("iam").create_group(GroupName="writers")
    make(it)
    change(it, group="writers")
    assert (members(aws, "readers"), members(aws, "writers")) == ([], ["robot"])


def test_another_name_for_the_membership_takes_nobody_out(aws, subject):
    it = subject("iam/group_membership")
    make(it)
    assert change(it, name="other") == []


def test_a_delete_leaves_a_member_that_the_spec_never_had(aws, subject):
    it = subject("iam/group_membership")
    make(it)
    aws.client("iam").add_user_to_group(GroupName="readers", UserName="second")
    it.world.stepper.forget_reads()
    delete(it)
    assert members(aws, "readers") == ["second"]


# ---- Secrets that are given once ----


@pytest.mark.parametrize("length", [5, 128])
def test_a_password_has_every_sort_of_character_and_reaches_only_its_secret(aws, subject, length):
    it = subject("iam/user_login_profile")
    password = publishing(it, passwordLength=length)["attribute.password"]
    assert [call.params["Password"] for call in aws.writes()] == [password]
    assert len(password) == length
    for sort in (string.ascii_lowercase, string.ascii_uppercase, string.digits, string.punctuation):
        assert set(sort) & set(password)
    assert password not in json.dumps(it.get())


def test_a_refused_password_is_not_quoted(aws, subject):
    it = subject("iam/user_login_profile")

    def quote(call) -> bool:
        error.message = f"{call.params['Password']} is too short"
        return True

    error = AwsError("PasswordPolicyViolation", "")
    with aws.inject(Failure("CreateLoginProfile", error, executed=False, when=quote, times=None)):
        start(it)
        refused = until(it, "Synced", "is too short")
    assert aws.writes()[-1].params["Password"] not in json.dumps(refused)


def test_a_password_that_was_lost_on_the_way_is_made_again(aws, subject):
    it = subject("iam/user_login_profile")
    first = publishing(it)["attribute.password"]
    aws.client("iam").delete_login_profile(UserName="robot")
    with aws.lose_reply("CreateLoginProfile"):
        it.world.wait(it.obj, lambda _: ["the old password"] if published(it)["attribute.password"] == first else [])
    assert actions(aws.writes())[1:] == ["CreateLoginProfile", "DeleteLoginProfile", "CreateLoginProfile"]
    assert published(it)["attribute.password"] == aws.writes()[-1].params["Password"]


def test_a_user_who_has_chosen_a_password_is_not_asked_again(aws, subject):
    it = subject("iam/user_login_profile")
    make(it)
    aws.client("iam").update_login_profile(UserName="robot", Password="Chosen-1", PasswordResetRequired=False)
    assert poll(it) == []


def test_an_imported_password_is_reset_only_when_the_spec_changes(aws, subject):
    it = subject("iam/user_login_profile")
    aws.client("iam").create_login_profile(UserName="robot", Password="Chosen-1")
    make(it, "robot", passwordResetRequired=False)
    assert aws.writes() == []
    [sent] = change(it, passwordResetRequired=True)
    assert sent.params["PasswordResetRequired"]


def test_an_empty_pgp_key_is_none(aws, subject):
    assert publishing(subject("iam/user_login_profile"), pgpKey="")["attribute.password"]


def test_a_seed_reaches_only_its_secret(aws, subject):
    it = subject("iam/virtual_mfa_device")
    held = publishing(it)
    made = aws.writes()[0].result["VirtualMFADevice"]
    assert held["attribute.base_32_string_seed"].encode() == made["Base32StringSeed"]
    assert base64.b64decode(held["qr_code_png_base64"]) == made["QRCodePNG"]
    assert (shown(it)["base32StringSeed"], shown(it)["qrCodePng"]) == ("", "")


def test_a_device_in_use_stays_without_its_seed_and_is_deactivated_before_its_delete(aws, subject):
    it, iam = subject("iam/virtual_mfa_device"), aws.client("iam")
    serial = external_name(make(it))
    iam.create_user(UserName="robot")
    iam.enable_mfa_device(
        UserName="robot", SerialNumber=serial, AuthenticationCode1="123456", AuthenticationCode2="654321"
    )
    it.world.lose_state()
    it.kube.patch(it.obj, {"spec": {"writeConnectionSecretToRef": OUTPUT}})
    assert poll(it) == []
    assert actions(delete(it)) == ["DeactivateMFADevice", "DeleteVirtualMFADevice"]


@pytest.mark.parametrize(
    ("service", "key", "member"),
    [
        ("codecommit.amazonaws.com", "attribute.service_password", "ServicePassword"),
        ("bedrock.amazonaws.com", "attribute.service_credential_secret", "ServiceCredentialSecret"),
    ],
)
def test_a_service_credential_that_was_lost_is_replaced_and_its_neighbour_stays(aws, subject, service, key, member):
    it = subject("iam/service_specific_credential")
    with aws.lose_reply("CreateServiceSpecificCredential"):
        held = publishing(it, serviceName=service)
    lost, kept = (call.result["ServiceSpecificCredential"] for call in aws.writes("Create*"))
    [deleted] = aws.writes("Delete*")
    assert deleted.params["ServiceSpecificCredentialId"] == lost["ServiceSpecificCredentialId"]
    assert held[key] == kept[member]


# ---- Keys, certificates and roles ----


def test_an_ssh_key_is_the_same_without_its_comment(aws, subject):
    it = subject("iam/user_ssh_key")
    with aws.lose_reply("UploadSSHPublicKey"):
        make(it, publicKey=f"{it.spec['publicKey']} robot@example.com\n")
    assert len(aws.writes("UploadSSHPublicKey")) == 1


def test_a_lost_create_does_not_take_another_ssh_key(aws, subject):
    it = subject("iam/user_ssh_key")
    with aws.drop_request("UploadSSHPublicKey"):
        made = make(it)
    assert external_name(made) != it.known["neighbour"]["id"]


def test_a_role_that_its_service_still_needs_says_why_it_stays(aws, subject):
    it = subject("iam/service_linked_role")
    make(it)
    wrapped = "<{0}Response><{0}Result>{1}</{0}Result></{0}Response>".format
    accepted = wrapped("DeleteServiceLinkedRole", "<DeletionTaskId>task/1</DeletionTaskId>")
    failed = wrapped(
        "GetServiceLinkedRoleDeletionStatus", "<Status>FAILED</Status><Reason><Reason>Groups use it</Reason></Reason>"
    )
    with aws.canned("DeleteServiceLinkedRole", accepted.encode()), aws.canned("Get*DeletionStatus", failed.encode()):
        it.kube.delete(it.obj)
        until(it, "Synced", "Groups use it")
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])


def test_a_role_with_an_ending_of_the_services_own_is_found_again(aws, subject):
    it = subject("iam/service_linked_role")
    with aws.lose_reply("CreateServiceLinkedRole"):
        made = make(it, awsServiceName="dynamodb.application-autoscaling.amazonaws.com", customSuffix=None)
    assert external_name(made) == aws.writes("CreateServiceLinkedRole")[0].result["Role"]["Arn"]
    assert "customSuffix" not in made["spec"]["forProvider"]


def test_a_role_that_the_service_refuses_says_why(aws, subject):
    it = subject("iam/service_linked_role")
    with aws.fail("CreateServiceLinkedRole", "InvalidInput", 400, message="Custom suffix is not allowed", times=None):
        start(it)
        until(it, "Synced", "Custom suffix is not allowed")


def test_a_certificate_is_soon_deleted_once_its_balancer_has_let_go(aws, subject):
    it = subject("iam/server_certificate")
    make(it)
    began, message = it.world.stepper.now(), "Certificate: ASCA1 is currently in use by arn:aws:elasticloadbalancing"
    with aws.fail("DeleteServerCertificate", "DeleteConflict", 409, message=message, times=8):
        delete(it)
    assert it.world.stepper.now() - began < 100_000


def test_a_new_policy_waits_as_long_as_its_spec_says(aws, subject):
    it = subject("iam/policy")
    began = it.world.stepper.now()
    make(it, delayAfterPolicyCreationInMs=90_000)
    assert 90_000 <= it.world.stepper.now() - began < 120_000


def test_a_new_private_key_is_reported_and_not_sent(aws, subject):
    it = subject("iam/server_certificate")
    make(it)
    aws.forget_calls()
    it.kube.patch(it.secrets[0], {"stringData": {"tls.key": "another key"}})
    assert "another key" not in json.dumps(until(it, "Synced", "privateKeySecretRef differs"))
    assert aws.writes() == []


@pytest.mark.parametrize(
    ("example", "fields", "words"),
    [
        ("iam/user_ssh_key", {"encoding": "PEM"}, "publicKey is not in the encoding PEM"),
        ("iam/user_login_profile", {"passwordLength": 4}, "must be from 5 to 128"),
        ("iam/user_login_profile", {"pgpKey": "keybase:someone"}, "fetches nothing from Keybase"),
        ("kms/ciphertext", {"keyId": "alias/none"}, "KMS has no key alias/none"),
        ("kms/replica_key", {"primaryKeyArn": "alias/shop"}, "must be the ARN of a multi-Region key"),
        ("kms/replica_key", {"region": "us-west-2"}, "its replica needs another region"),
        (
            "kms/grant",
            {"constraints": [{"encryptionContextEquals": {"a": "b"}, "encryptionContextSubset": {"a": "b"}}]},
            "a grant takes one constraint",
        ),
        (
            "secretsmanager/secret_rotation",
            {"rotationRules": {"automaticallyAfterDays": 3, "scheduleExpression": "rate(3 days)"}},
            "and not both",
        ),
    ],
)
def test_a_spec_that_cannot_work_is_refused_before_any_call(aws, subject, example, fields, words):
    it = subject(example)
    start(it, **fields)
    until(it, "Synced", words)
    assert aws.writes() == []


# ---- KMS ----


def imported(it: Subject) -> bytes | None:
    return material_of(shown(it)["arn"].split(":")[4], REGION, it.name())


def test_material_travels_only_encrypted(aws, subject):
    it = subject("kms/external_key")
    made = make(it)
    assert imported(it) == MATERIAL
    assert shown(it)["keyState"] == "Enabled"
    for spelling in (MATERIAL, base64.b64encode(MATERIAL)):
        assert not any(spelling in call.request.body for call in aws.calls())
        assert spelling.decode() not in json.dumps(made)
    poll(it)
    assert aws.calls("GetParametersForImport") == []


def test_an_rsa_key_is_wrapped_with_aes(aws, subject):
    it = subject("kms/external_key")
    form = serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    private = rsa.generate_private_key(65537, 2048).private_bytes(*form)
    set_secret(it, base64.b64encode(private).decode())
    make(it, keySpec="RSA_2048")
    assert imported(it) == private


@pytest.mark.parametrize(("value", "words"), [("not base64!", "is not base64"), ("QUJD" * 200, "cannot encrypt 600")])
def test_material_that_cannot_be_sent_is_named(aws, subject, value, words):
    it = subject("kms/external_key")
    set_secret(it, value)
    start(it)
    assert condition(until(it, "Synced", words), "Ready")["status"] == "False"
    assert actions(aws.writes()) == ["CreateKey"]


def test_other_material_is_refused_and_the_key_stays(aws, subject):
    it = subject("kms/external_key")
    make(it)
    set_secret(it, base64.b64encode(MATERIAL[::-1]).decode())
    until(it, "Synced", "IncorrectKeyMaterialException")
    assert imported(it) == MATERIAL
    assert aws.writes("ScheduleKeyDeletion") == []


def test_deleted_material_is_imported_again_and_the_key_disabled_as_before(aws, subject):
    it = subject("kms/external_key")
    make(it, enabled=False)
    aws.client("kms").delete_imported_key_material(KeyId=it.name())
    assert actions(poll(it)) == ["ImportKeyMaterial", "DisableKey"]


def test_a_key_without_material_is_ready_and_cannot_expire(aws, subject):
    it = subject("kms/external_key")
    make(it, keyMaterialBase64SecretRef=None, enabled=True)
    assert (shown(it)["keyState"], actions(aws.writes())) == ("PendingImport", ["CreateKey"])
    it.patch({"validTo": "2099-01-01T00:00:00Z"})
    until(it, "Synced", "needs keyMaterialBase64SecretRef")


def test_material_that_comes_later_enables_the_key(aws, subject):
    it = subject("kms/external_key")
    material = it.spec["keyMaterialBase64SecretRef"]
    make(it, keyMaterialBase64SecretRef=None)
    assert actions(change(it, keyMaterialBase64SecretRef=material)) == ["ImportKeyMaterial"]
    assert shown(it)["keyState"] == "Enabled"


def test_a_replica_object_never_deletes_the_primary(aws, subject):
    it = subject("kms/replica_key")
    make(it, it.known["primary"]["id"], region="us-west-2")
    it.kube.delete(it.obj)
    until(it, "Synced", "is not a replica")
    assert aws.writes("ScheduleKeyDeletion") == []


def test_a_grant_is_retired_if_the_spec_says_so(aws, subject):
    it = subject("kms/grant")
    token = publishing(it, retireOnDelete=True)["attribute.grant_token"]
    assert token == aws.writes()[0].result["GrantToken"]
    assert actions(delete(it)) == ["RetireGrant"]


def decrypted(it: Subject) -> str:
    blob = base64.b64decode(shown(it)["ciphertextBlob"])
    return it.aws.client("kms").decrypt(CiphertextBlob=blob, EncryptionContext=it.spec["context"])["Plaintext"].decode()


def test_a_ciphertext_follows_its_value_and_its_key(aws, subject):
    it = subject("kms/ciphertext")
    assert "correct-horse" not in json.dumps(make(it))
    assert decrypted(it) == "correct-horse-battery"
    set_secret(it, "another")
    it.world.rest(it.obj)
    assert decrypted(it) == "another"
    other = aws.client("kms").create_key()["KeyMetadata"]["KeyId"]
    assert [call.params["KeyId"] for call in change(it, keyId=other)] == [other]
    assert decrypted(it) == "another"


def test_a_write_only_value_is_encrypted_again_only_for_a_new_version(aws, subject):
    it = subject("kms/ciphertext")
    make(it, plaintextWoSecretRef=it.spec["plaintextSecretRef"], plaintextSecretRef=None, plaintextWoVersion="1")
    set_secret(it, "another")
    assert poll(it) == []
    change(it, plaintextWoVersion="2")
    assert decrypted(it) == "another"


def test_a_ciphertext_of_upstreams_is_kept(aws, subject):
    it = subject("kms/ciphertext")
    name = "2026-01-02 03:04:05.6 +0000 UTC"
    it.create(name)
    it.kube.plant(it.get() | {"status": {"atProvider": {"id": name, "ciphertextBlob": "AQID"}}})
    made = it.world.wait(it.obj, unsettled)
    assert (shown(it)["ciphertextBlob"], made["metadata"]["annotations"][EXTERNAL_NAME]) == ("AQID", name)
    assert aws.writes() == []


# ---- SNS, SQS and Secrets Manager ----


def test_a_topic_that_a_policy_leaves_gets_the_default_back(aws, subject):
    it, sns = subject("sns/topic_policy"), aws.client("sns")
    first, second = external_name(make(it)), sns.create_topic(Name="second")["TopicArn"]
    change(it, arn=second)
    left, taken = (
        json.loads(sns.get_topic_attributes(TopicArn=arn)["Attributes"]["Policy"]) for arn in (first, second)
    )
    assert (left["Id"], taken) == ("__default_policy_ID", json.loads(it.spec["policy"]))
    assert it.world.listed(it.kind, REGION) == [second]


def test_a_new_credential_goes_with_its_principal(aws, subject):
    it = subject("sns/platform_application")
    make(it)
    it.kube.patch(it.secrets[0], {"stringData": {"signing-key": "another"}})
    [sent] = [call.params["Attributes"] for call in poll(it)]
    assert (sent["PlatformCredential"], sent["PlatformPrincipal"]) == ("another", "KEY0000001")


def test_a_queue_does_not_take_up_a_redrive_policy(aws, subject):
    it, sqs = subject("sqs/queue"), aws.client("sqs")
    url = external_name(make(it))
    sqs.set_queue_attributes(QueueUrl=url, Attributes={"RedriveAllowPolicy": '{"redrivePermission":"denyAll"}'})
    poll(it)
    assert shown(it)["redriveAllowPolicy"]
    assert "redriveAllowPolicy" not in it.get()["spec"]["forProvider"]


def test_a_schedule_gives_way_to_the_same_number_of_days(aws, subject):
    it = subject("secretsmanager/secret_rotation")
    make(it, rotationRules={"scheduleExpression": "rate(10 days)"})
    [sent] = change(it, rotationRules={"scheduleExpression": None, "automaticallyAfterDays": 10})
    assert (sent.params["RotationRules"], sent.params["RotateImmediately"]) == ({"AutomaticallyAfterDays": 10}, False)


def test_another_spelling_of_a_rotated_secret_changes_nothing(aws, subject):
    it = subject("secretsmanager/secret_rotation")
    make(it)
    arn = it.known["first"]["arn"]
    for spelling in (arn[:-7], "first", arn):
        assert change(it, secretId=spelling) == []
