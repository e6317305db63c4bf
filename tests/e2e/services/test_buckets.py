"""What a Bucket shows, and what becomes of its contents."""

import base64
import json

import pytest

from e2e.kinds._s3 import strangers_bucket
from e2e.shorthand import actions, at_provider, complaint, managed, ready
from rig import wait_for
from rig.front import ACCOUNT, OTHER_ACCOUNT
from rig.kube import load_manifests
from rig.managed import EXAMPLES, edit
from rig.provider_config import provider_config

pytestmark = pytest.mark.kinds("s3.aws.upbound.io")

[BUCKET] = load_manifests(EXAMPLES / "bucket.yaml")
NAME, REGION = BUCKET["metadata"]["name"], BUCKET["spec"]["forProvider"]["region"]
ARN = f"arn:aws:s3:::{NAME}"


def test_the_status_and_the_secret_describe_the_bucket(kube, aws, trimtab, wait_quiet, assert_quiet):
    ready(kube, BUCKET)
    secret = wait_for(lambda: kube.get("Secret", "reports-bucket", "crossplane-system"))
    assert {key: base64.b64decode(value).decode() for key, value in secret["data"].items()} == {
        "id": NAME,
        "arn": ARN,
        "region": REGION,
    }

    s3 = aws.client("s3", REGION)
    statement = {"Effect": "Deny", "Principal": "*", "Action": "s3:PutObject", "Resource": f"{ARN}/<é>/*"}
    policy = json.dumps({"Version": "2012-10-17", "Statement": [statement]}, ensure_ascii=False)
    rule = {
        "ID": "old",
        "Status": "Enabled",
        "Filter": {"Prefix": "logs/"},
        "Transitions": [{"Days": 0, "StorageClass": "GLACIER"}],
        "Expiration": {"Days": 30},
    }
    copy = {"ID": "copy", "Status": "Enabled", "Prefix": "", "Destination": {"Bucket": "arn:aws:s3:::copy"}}
    s3.put_bucket_versioning(Bucket=NAME, VersioningConfiguration={"Status": "Enabled"})
    s3.put_bucket_lifecycle_configuration(Bucket=NAME, LifecycleConfiguration={"Rules": [rule]})
    s3.put_bucket_cors(
        Bucket=NAME, CORSConfiguration={"CORSRules": [{"AllowedMethods": ["GET"], "AllowedOrigins": ["a", "b"]}]}
    )
    s3.put_bucket_website(Bucket=NAME, WebsiteConfiguration={"IndexDocument": {"Suffix": "index.html"}})
    s3.put_bucket_replication(Bucket=NAME, ReplicationConfiguration={"Role": "copier", "Rules": [copy]})
    s3.put_bucket_policy(Bucket=NAME, Policy=policy)
    aws.fail("GetBucketLogging", "AccessDenied", 403, times=None)
    wait_for(lambda: json.loads(at_provider(kube.get(BUCKET))["policy"] or "{}") == json.loads(policy))
    wait_quiet()
    assert_quiet(2)

    shown = at_provider(kube.wait_ready(BUCKET))
    [lifecycle], [cors], [encryption] = (
        shown["lifecycleRule"],
        shown["corsRule"],
        shown["serverSideEncryptionConfiguration"],
    )
    assert shown["versioning"] == [{"enabled": True, "mfaDelete": False}]
    assert (lifecycle["prefix"], lifecycle["expiration"][0]["days"], lifecycle["transition"][0]["days"]) == (
        "logs/",
        30,
        0,
    )
    assert (cors["allowedMethods"], cors["allowedOrigins"]) == (["GET"], ["a", "b"])
    assert encryption["rule"][0]["applyServerSideEncryptionByDefault"][0]["sseAlgorithm"] == "AES256"
    assert shown["replicationConfiguration"][0]["rules"][0]["destination"][0]["bucket"] == "arn:aws:s3:::copy"
    assert shown["websiteEndpoint"] == f"{NAME}.s3-website.{REGION}.amazonaws.com"
    assert [(grant["type"], grant["permissions"]) for grant in shown["grant"]] == [("CanonicalUser", ["FULL_CONTROL"])]


def test_only_force_destroy_empties_a_bucket(kube, aws, trimtab):
    ready(kube, BUCKET)
    s3 = aws.client("s3", REGION)
    s3.put_object(Bucket=NAME, Key="unversioned", Body=b"data")
    s3.put_bucket_versioning(Bucket=NAME, VersioningConfiguration={"Status": "Enabled"})
    for key in ("a", "a", "b & <c>+%41", "d/é", "e\x10 +/../\x01é"):
        s3.put_object(Bucket=NAME, Key=key, Body=b"data")
    s3.delete_object(Bucket=NAME, Key="a")

    kube.delete(BUCKET)
    assert "forceDestroy" in complaint(kube, BUCKET, "BucketNotEmpty")
    assert aws.calls("*Object[sV]*") == []
    assert len(s3.list_object_versions(Bucket=NAME)["Versions"]) == 6

    aws.page_size = 2
    locked = "<Error><Key>a</Key><Code>AccessDenied</Code><Message>It is locked</Message></Error>"
    with aws.canned("DeleteObjects", f"<DeleteResult>{locked}</DeleteResult>", times=None):
        kube.patch(BUCKET, edit(forceDestroy=True))
        complaint(kube, BUCKET, "It is locked")
    kube.wait_gone(BUCKET)
    assert s3.list_buckets()["Buckets"] == []
    assert len(aws.writes("DeleteObjects", executed=True)) > 1
    assert len(aws.writes("DeleteObject")) == 1


def test_tags_change_through_s3_control_once_they_may_grant_access(kube, aws, trimtab, wait_quiet):
    s3 = aws.client("s3", REGION)
    obj = ready(kube, managed("Bucket.s3.aws.upbound.io", NAME, region=REGION, tags={"team": "web", "old & new": "x"}))
    s3.put_bucket_abac(Bucket=NAME, AbacStatus={"Status": "Enabled"})
    wait_quiet()
    aws.forget_calls()
    kube.patch(obj, edit(tags={"team": "data", "old & new": None}))
    aws.wait_calls("TagResource", executed=True)
    kube.wait_ready(obj)
    tags = {tag["Key"]: tag["Value"] for tag in s3.get_bucket_tagging(Bucket=NAME)["TagSet"]}
    assert (tags["team"], "old & new" in tags, actions(aws)) == ("data", False, ["UntagResource", "TagResource"])


def test_a_bucket_of_another_account_or_region_is_left_alone(kube, aws, trimtab):
    aws.client("s3", account=OTHER_ACCOUNT).create_bucket(Bucket="theirs")
    aws.client("s3").create_bucket(Bucket="eastern")
    for name, region, words in [("theirs", "us-east-1", "AccessDenied"), ("eastern", REGION, "PermanentRedirect")]:
        bucket = kube.apply(managed("Bucket.s3.aws.upbound.io", name, region=region, forceDestroy=True))
        complaint(kube, bucket, words)
        kube.delete(bucket)
        kube.wait_gone(bucket)
    assert aws.writes() == []


def test_a_name_that_passes_to_another_account_is_not_followed(kube, aws, trimtab):
    place = {"region": "us-east-1"}
    bucket = managed("Bucket.s3.aws.upbound.io", "moved", forceDestroy=True, **place)
    block = managed("BucketPublicAccessBlock.s3.aws.upbound.io", "moved", bucket="moved", **place)
    ready(kube, bucket)
    ready(kube, block)
    trimtab.stop()
    aws.client("s3").delete_bucket(Bucket="moved")
    theirs = strangers_bucket(aws, "moved")
    theirs.put_object(Bucket="moved", Key="precious", Body=b"data")
    aws.forget_calls()

    trimtab.start()
    for obj in (bucket, block):
        complaint(kube, obj, f"the name may belong to another account than {ACCOUNT}")
        kube.delete(obj)
        kube.wait_condition(obj, "Ready", "False", reason="Deleting")
        complaint(kube, obj, "may belong to another account")
    assert aws.writes() == []
    assert theirs.list_objects_v2(Bucket="moved")["KeyCount"] == 1


def test_every_call_that_can_name_the_owner_does(kube, aws, trimtab):
    objects = load_manifests(EXAMPLES / "bucket-settings.yaml")
    kube.wait_ready(kube.apply(objects))
    region = objects[0]["spec"]["forProvider"]["region"]
    assert trimtab.rehearse("import", "--region", region, "--kind", "s3").returncode == 0
    kube.delete(objects)
    kube.wait_gone(objects)
    owners = {(call.action, call.request.headers["x-amz-expected-bucket-owner"]) for call in aws.calls("s3:*")}
    assert {action for action, owner in owners if owner != ACCOUNT} == {
        "CreateBucket",
        "ListBuckets",
        "ListDirectoryBuckets",
    }
    assert {owner for _, owner in owners} == {ACCOUNT, None}


def test_an_unchecked_account_is_not_named_as_the_owner(kube, aws, trimtab):
    config = provider_config(aws.url)
    config["spec"]["skip_credentials_validation"] = True
    kube.apply(config)
    trimtab.restart()
    ready(kube, BUCKET)
    assert [call for call in aws.calls() if "ExpectedBucketOwner" in call.params] == []


@pytest.mark.kinds("s3control.aws.upbound.io")
def test_an_access_point_names_the_owner_of_each_bucket(kube, aws, trimtab):
    aws.client("s3").create_bucket(Bucket="assets")
    details = [{"name": "front", "region": [{"bucket": "assets"}]}]
    ready(kube, managed("MultiRegionAccessPoint.s3control.aws.upbound.io", "front", region=REGION, details=details))
    [create] = aws.writes()
    assert create.params["Details"]["Regions"] == [{"Bucket": "assets", "BucketAccountId": ACCOUNT}]
