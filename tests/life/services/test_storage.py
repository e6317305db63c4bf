"""What S3's objects, configurations and access points do beyond the common life, in virtual time."""

import base64

import pytest
from moto.s3.models import s3_backends

from life.example import examples
from life.shorthand import change, delete, make, until
from life.simulation import SETTINGS, condition, unsettled
from rig.front import ACCOUNT, OTHER_ACCOUNT, s3control
from rig.policy import allowed

PLACE = {"Bucket": "assets", "Key": "docs/read me+.txt"}
NAME = "assets/docs/read me+.txt"
KMS_KEY = "arn:aws:kms:us-east-1:123456789012:key/1234abcd"


def stored(aws, **place) -> bytes:
    return aws.client("s3").get_object(**PLACE | place)["Body"].read()


def versions(aws, bucket: str = "assets") -> list[bytes]:
    listed = aws.client("s3").list_object_versions(Bucket=bucket).get("Versions", [])
    return [stored(aws, Bucket=bucket, Key=each["Key"], VersionId=each["VersionId"]) for each in listed]


def refused(it, words: str, **fields) -> None:
    it.spec = {key: value for key, value in (it.spec | fields).items() if value is not None}
    it.create()
    until(it, "Synced", words)
    assert it.aws.writes(executed=True) == []


@pytest.mark.parametrize(
    ("example", "words", "fields"),
    [
        ("s3/object", "source is not supported", {"content": None, "source": "notes.txt"}),
        ("s3/bucket_object", "source is not supported", {"content": None, "source": "notes.txt"}),
        ("s3/object", "names no object", {"key": "//"}),
        ("s3/object", "bucket must be", {"bucket": "assets/docs"}),
        ("s3/object", "directory bucket", {"bucket": "a--use1-az4--x-s3"}),
        ("s3/object", "room for trimtab-uid", {"tags": dict.fromkeys("abcdefg", "x")}),
        ("s3/object", "not base64", {"content": None, "contentBase64": "?"}),
        ("s3/object", "lower-case", {"metadata": {"Team": "web"}}),
        ("s3/object", "printable ASCII", {"metadata": {"team": "wéb"}}),
        ("s3/object", "must be empty", {"overrideProvider": {"defaultTags": {"tags": {"a": "b"}}}}),
        ("s3/object_copy", "no quote", {"grant": [{"type": "Group", "uri": 'a", id="b', "permissions": ["READ"]}]}),
        ("s3/object_copy", "customerAlgorithm is not supported", {"customerAlgorithm": "AES256"}),
        ("s3/directory_bucket", "must end in --use1-az6--x-s3", {"location": [{"name": "use1-az6"}]}),
        ("s3/bucket_logging", "by id", {"targetGrant": [{"grantee": {"emailAddress": "nobody@example.com"}}]}),
        (
            "s3/bucket_website_configuration",
            "excludes errorDocument",
            {"indexDocument": None, "redirectAllRequestsTo": {"hostName": "a.test"}, "errorDocument": {"key": "e"}},
        ),
        ("s3control/access_point", "general-purpose", {"bucket": "a--use1-az4--x-s3"}),
        ("s3control/access_point", "AccessDenied", {"accountId": OTHER_ACCOUNT}),
        ("s3control/access_point_policy", "must be like", {"accessPointArn": "front"}),
        (
            "s3control/access_point_policy",
            "is in eu-west-1",
            {"accessPointArn": f"arn:aws:s3:eu-west-1:{ACCOUNT}:accesspoint/front"},
        ),
    ],
)
def test_a_spec_that_cannot_be_honoured_is_refused(subject, example, words, fields):
    refused(subject(example), words, **fields)


@pytest.mark.parametrize(
    ("example", "field"),
    [("s3/bucket_cors_configuration", "corsRule"), ("s3/bucket_replication_configuration", "rule")],
)
def test_the_last_rule_goes_only_with_the_object(aws, subject, example, field):
    it = subject(example)
    make(it)
    aws.forget_calls()
    it.patch({field: []})
    until(it, "Synced", "delete this object")
    assert aws.writes() == []


def test_a_strangers_object_is_not_overwritten(aws, subject):
    it = subject("s3/object")
    aws.client("s3").put_object(**PLACE, Body=b"theirs")
    refused(it, NAME)
    delete(it)
    assert stored(aws) == b"theirs"


def test_nor_is_one_that_appears_after_the_read(aws, subject):
    it = subject("s3/object")
    aws.client("s3").put_object(**PLACE, Body=b"theirs")
    with aws.fail("GetObjectTagging", "NoSuchKey", 404, times=None):
        refused(it, "PreconditionFailed")
    assert stored(aws) == b"theirs"


def test_nor_is_one_that_was_uploaded_over_ours(aws, subject):
    it = subject("s3/object")
    make(it)
    aws.client("s3").put_object(**PLACE, Body=b"theirs")
    it.world.stepper.wait_until(it.world.stepper.now() + SETTINGS["poll"])
    it.patch({"content": "newer"})
    until(it, "Synced", NAME)
    assert delete(it) == []
    assert stored(aws) == b"theirs"


@pytest.mark.parametrize("bucket", ["assets", "locked"])
def test_nor_is_one_that_was_uploaded_between_two_reads(aws, subject, bucket):
    it = subject("s3/object")
    make(it, bucket=bucket)
    it.world.stepper.wait_until(it.world.stepper.now() + SETTINGS["poll"])
    uploads = [b"theirs"]

    def upload(_) -> bool:
        state = s3_backends[ACCOUNT]["aws"]
        while uploads:
            state.put_object_tagging(state.put_object(bucket, PLACE["Key"], uploads.pop()), {})
        return False

    with aws.fail("HeadObject", when=upload):
        assert delete(it) == []
    assert stored(aws, Bucket=bucket) == b"theirs"


def take_over(it, aws) -> None:
    """As upstream leaves an object: with its name tags, and no owner's tag."""
    tags = "crossplane-kind=object.s3.aws.upbound.io&crossplane-name=example&crossplane-providerconfig=default"
    aws.client("s3").put_object(**PLACE, Body=b"Hello", Tagging=tags)
    make(it)
    it.world.stepper.wait_until(it.world.stepper.now() + SETTINGS["poll"])


def test_nor_is_one_that_was_uploaded_over_upstreams(aws, subject):
    it = subject("s3/object")
    take_over(it, aws)
    aws.client("s3").put_object(**PLACE, Body=b"theirs")
    it.patch({"content": "newer"})
    until(it, "Synced", NAME)
    assert delete(it) == []
    assert stored(aws) == b"theirs"


def test_a_delete_stops_at_a_version_beneath_upstreams(aws, subject):
    it, s3 = subject("s3/object"), aws.client("s3")
    s3.put_bucket_versioning(Bucket="assets", VersioningConfiguration={"Status": "Enabled"})
    s3.put_object(**PLACE, Body=b"theirs")
    take_over(it, aws)
    change(it, content="newer")
    delete(it)
    assert versions(aws) == [b"theirs"]


def test_writes_name_the_content_that_they_replace(aws, subject):
    it = subject("s3/object")
    for act in (lambda: change(it, content="newer"), lambda: delete(it)):
        etag = (it.get() or make(it))["status"]["atProvider"]["etag"]
        [write] = act()
        assert write.params["IfMatch"] == f'"{etag}"'


def test_an_object_with_no_content_in_its_spec_keeps_what_it_has(aws, subject):
    it = subject("s3/object")
    had = {"ContentType": "text/csv", "Metadata": {"a": "b"}, "ServerSideEncryption": "aws:kms", "SSEKMSKeyId": KMS_KEY}
    aws.client("s3").put_object(**PLACE, Body=b"data", Tagging="mine=1", **had)
    make(it, NAME, content=None, cacheControl="no-cache")
    head = aws.client("s3").head_object(**PLACE)
    assert (stored(aws), head["CacheControl"]) == (b"data", "no-cache")
    assert {name: head[name] for name in had} == had
    assert it.get()["status"]["atProvider"]["tags"]["mine"] == "1"


def test_leaving_kms_leaves_the_key_behind(aws, subject):
    it = subject("s3/object")
    make(it, kmsKeyId=KMS_KEY)
    [write] = change(it, kmsKeyId=None, serverSideEncryption="AES256")
    assert "SSEKMSKeyId" not in write.params


def test_under_kms_content_is_compared_with_what_was_sent(aws, subject):
    it = subject("s3/object")
    make(it, kmsKeyId=KMS_KEY)
    [write] = change(it, content=None, contentBase64="AAEC/w==")
    assert write.params["Body"] == b"\0\1\2\xff"
    change(it, content="Hello", contentBase64=None)
    assert stored(aws) == b"Hello"


def test_empty_content_wipes_nothing(aws, subject):
    it = subject("s3/object")
    make(it)
    it.patch({"content": ""})
    until(it, "Synced", "too drastic")
    assert stored(aws) == b"Hello"


def test_content_for_another_key_does_not_reach_the_old_one(aws, subject):
    it = subject("s3/object")
    make(it)
    it.patch({"key": "other", "content": "other"})
    until(it, "Synced", "trimtab/replace")
    assert stored(aws) == b"Hello"


def test_an_etag_that_the_content_cannot_have_is_reported(aws, subject):
    it = subject("s3/object")
    make(it)
    aws.forget_calls()
    it.patch({"etag": "other"})
    until(it, "Synced", "follows from the content")
    assert aws.writes() == []


def test_a_key_loses_its_spare_slashes(aws, subject):
    make(subject("s3/object"), key="//docs//read me+.txt")
    assert stored(aws) == b"Hello"


@pytest.mark.parametrize(
    ("algorithm", "check"), [("CRC32", "cbf43926"), ("CRC32C", "e3069283"), ("CRC64NVME", "ae8b14860a799888")]
)
def test_a_crc_has_its_published_check_value(aws, subject, algorithm, check):
    make(subject("s3/object"), content="123456789", checksumAlgorithm=algorithm)
    assert base64.b64decode(aws.writes("PutObject")[0].params[f"Checksum{algorithm}"]).hex() == check


def test_a_delete_stops_at_an_earlier_life_of_the_key(aws, subject):
    it, s3 = subject("s3/object"), aws.client("s3")
    s3.put_bucket_versioning(Bucket="assets", VersioningConfiguration={"Status": "Enabled"})
    s3.put_object(**PLACE, Body=b"theirs")
    s3.delete_object(**PLACE)
    make(it)
    change(it, content="newer")
    assert versions(aws) == [b"newer", b"Hello", b"theirs"]
    delete(it)
    assert versions(aws) == [b"theirs"]


def test_only_force_destroy_gets_past_a_lock(aws, subject):
    it = subject("s3/object")
    lock = {"objectLockMode": "GOVERNANCE", "objectLockRetainUntilDate": "2099-01-01T00:00:00Z"}
    make(it, bucket="locked", objectLockLegalHoldStatus="ON", **lock)
    it.kube.delete(it.obj)
    until(it, "Synced", "AccessDenied")
    assert versions(aws, "locked") == [b"Hello"]
    it.patch({"forceDestroy": True})
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert versions(aws, "locked") == []


def test_a_lock_goes_on_the_version_that_was_read(aws, subject):
    it = subject("s3/object")
    version = make(it, bucket="locked")["status"]["atProvider"]["versionId"]
    lock = {"objectLockMode": "COMPLIANCE", "objectLockRetainUntilDate": "2099-01-01T00:00:00Z"}
    assert [write.params["VersionId"] for write in change(it, objectLockLegalHoldStatus="ON", **lock)] == [version] * 2


def test_six_tags_fit_beside_trimtabs(aws, subject):
    make(subject("s3/object"), tags=dict.fromkeys("abcdef", "x"))
    assert len(aws.client("s3").get_object_tagging(**PLACE)["TagSet"]) == 10


@pytest.mark.parametrize("override", [None, {"defaultTags": {}}])
def test_an_object_can_do_without_the_default_tags(subject, monkeypatch, override):
    monkeypatch.setitem(SETTINGS, "defaultTags", {"site": "north"})
    made = make(subject("s3/object"), overrideProvider=override)
    assert ("site" in made["status"]["atProvider"]["tags"]) == (override is None)


def test_a_copy_is_its_sources_content_and_follows_no_other_unasked(aws, subject):
    it = subject("s3/object_copy")
    aws.client("s3").put_bucket_versioning(Bucket="assets", VersioningConfiguration={"Status": "Enabled"})
    source = aws.client("s3").put_object(Bucket="assets", Key="read me+.txt", Body=b"original")
    assert make(it)["status"]["atProvider"]["sourceVersionId"] == source["VersionId"]
    aws.client("s3").put_object(Bucket="assets", Key="other", Body=b"other")
    it.patch({"source": "assets/other", "metadataDirective": "REPLACE"})
    until(it, "Synced", "trimtab/replace")
    assert stored(aws, Key="copy of.txt") == b"original"


def test_a_copys_secrets_and_grants_go_as_headers(aws, subject):
    it = subject("s3/object_copy")
    grants = [{"type": "CanonicalUser", "id": name, "permissions": ["READ", "READ_ACP"]} for name in "ab"]
    made = make(it, grant=grants)
    [write] = aws.writes("CopyObject")
    assert write.params["GrantRead"] == write.params["GrantReadACP"] == 'id="a", id="b"'
    assert write.params["SSEKMSKeyId"] == KMS_KEY
    assert KMS_KEY not in repr(made)


def test_only_force_destroy_empties_a_directory_bucket(aws, subject):
    it = subject("s3/directory_bucket")
    make(it, forceDestroy=False)
    s3_backends[ACCOUNT]["aws"].put_object(it.name(), "a/b", b"data")
    it.kube.delete(it.obj)
    until(it, "Synced", "BucketNotEmpty")
    it.patch({"forceDestroy": True})
    it.world.wait(it.obj, lambda obj: ["it has not gone"] if obj else [])
    assert s3_backends[ACCOUNT]["aws"].list_buckets() == []


def test_a_directory_bucket_whose_tags_cannot_be_read_is_not_let_go(aws, subject):
    it = subject("s3/directory_bucket")
    make(it)
    it.world.stepper.wait_until(it.world.stepper.now() + SETTINGS["poll"])
    with aws.fail("ListTagsForResource", "AccessDenied", 403, times=3):
        delete(it)
    assert s3_backends[ACCOUNT]["aws"].list_buckets() == []


def test_a_directory_bucket_in_a_local_zone(subject):
    shown = make(subject("s3/directory_bucket"), "a--use1-bos1-az1--x-s3", location=[{"name": "use1-bos1-az1"}])
    assert shown["status"]["atProvider"]["dataRedundancy"] == "SingleLocalZone"


def test_a_list_of_notifications_that_the_spec_never_had_is_kept(aws, subject):
    it, s3 = subject("s3/bucket_notification"), aws.client("s3")
    topic = {"Id": "theirs", "TopicArn": it.known["news"]["TopicArn"], "Events": ["s3:ObjectRemoved:*"]}
    s3.put_bucket_notification_configuration(
        Bucket="assets", NotificationConfiguration={"TopicConfigurations": [topic]}
    )
    make(it, "assets")
    now = s3.get_bucket_notification_configuration(Bucket="assets")
    assert (now["TopicConfigurations"], len(now["QueueConfigurations"])) == ([topic], 1)


def test_an_accounts_guard_that_the_spec_never_had_stays_on(aws, subject):
    it, control = subject("s3control/account_public_access_block"), aws.client("s3control")
    control.put_public_access_block(
        AccountId=ACCOUNT,
        PublicAccessBlockConfiguration=dict.fromkeys(s3control.BLOCKS, True) | {"BlockPublicAcls": False},
    )
    make(it)
    assert all(control.get_public_access_block(AccountId=ACCOUNT)["PublicAccessBlockConfiguration"].values())


def test_an_access_points_guards_are_on_unless_turned_off(subject):
    made = make(subject("s3control/access_point"), publicAccessBlockConfiguration={"blockPublicPolicy": False})
    assert sorted(made["status"]["atProvider"]["publicAccessBlockConfiguration"].values()) == [False, True, True, True]


def test_a_guard_that_is_off_and_leaves_the_spec_is_reported(subject):
    it = subject("s3control/access_point")
    make(it, publicAccessBlockConfiguration={"blockPublicPolicy": False, "blockPublicAcls": True})
    it.patch({"publicAccessBlockConfiguration": {"blockPublicPolicy": None}})
    until(it, "Synced", "blockPublicPolicy")


def test_a_dashboard_loses_single_criteria(subject):
    def criteria(given: dict, **rest) -> dict:
        level = {"prefixLevel": {"storageMetrics": {"enabled": True, "selectionCriteria": given}}}
        return {"enabled": True, "accountLevel": {"bucketLevel": level}, **rest}

    it = subject("s3control/storage_lens_configuration")
    given = {"delimiter": "/", "maxDepth": 3, "minStorageBytesPercentage": 1.5}
    make(it, storageLensConfiguration=criteria(given, prefixDelimiter="/"))
    [write] = change(it, storageLensConfiguration=criteria({"maxDepth": None}, prefixDelimiter=None))
    sent = write.params["StorageLensConfiguration"]
    left = sent["AccountLevel"]["BucketLevel"]["PrefixLevel"]["StorageMetrics"]["SelectionCriteria"]
    assert (left, sent.get("PrefixDelimiter")) == ({"Delimiter": "/", "MinStorageBytesPercentage": 1.5}, None)


def test_a_policy_that_is_only_proposed_is_not_synced(aws, subject):
    it, operations = subject("s3control/multi_region_access_point_policy"), s3control.operations(aws)
    make(it)
    operations.slow = True
    it.patch(it.script.changes[0])
    it.world.wait(it.obj, lambda _: [] if operations.running() else ["nothing is sent"])
    operations.finish("The policy is public.")
    assert condition(until(it, "Synced", "The policy is public."), "Synced")["status"] == "False"
    operations.slow = False
    it.world.wait(it.obj, unsettled)


def test_a_source_in_place_of_content_wipes_nothing(aws, subject):
    it = subject("s3/object")
    make(it)
    it.patch({"content": None, "source": "notes.txt"})
    until(it, "Synced", "does not support that field")
    assert stored(aws) == b"Hello"


@pytest.mark.parametrize("setting", ["policy", "lifecycle_configuration", "server_side_encryption_configuration"])
def test_a_directory_bucket_has_settings(aws, subject, setting):
    name = s3_backends[ACCOUNT]["aws"].create_bucket("a--use1-az4--x-s3", "us-east-1").name
    it = subject(f"s3/bucket_{setting}")
    make(it, bucket=name)
    assert [write.params["Bucket"] for write in aws.writes(executed=True)] == [name]


def test_a_browser_can_be_told_to_keep_nothing(aws, subject):
    make(
        subject("s3/bucket_cors_configuration"),
        corsRule=[{"allowedMethods": ["GET"], "allowedOrigins": ["*"], "maxAgeSeconds": 0}],
    )
    assert aws.writes()[0].params["CORSConfiguration"]["CORSRules"][0]["MaxAgeSeconds"] == 0


@pytest.mark.parametrize("point", ["access_point", "object_lambda_access_point"])
def test_an_empty_policy_is_none(aws, subject, point):
    it = subject(f"s3control/{point}_policy")
    with aws.canned("GetAccessPointPolicy*", b"<GetAccessPointPolicyResult/>", 200):
        make(it)
    assert len(aws.writes()) == 1


def test_only_the_kinds_of_objects_let_an_observer_read_them():
    objects = [f"{kind}.s3.aws.upbound.io" for kind in ("Object", "BucketObject", "ObjectCopy")]
    reading = {"s3:GetObject", "s3:GetObjectVersion"}
    assert not reading & allowed(",".join(examples().keys() - objects), read_only=True)
    assert all("s3:GetObject" in allowed(kind, read_only=True) for kind in objects)
    assert reading <= allowed("Function.lambda")
