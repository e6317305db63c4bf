"""A MultiRegionAccessPoint cannot change, and AWS makes and deletes it in the background."""

import signal

import pytest

from e2e.shorthand import REPLACE, actions, annotate, at_provider, complaint, managed
from rig import wait_for
from rig.front import ACCOUNT, OTHER_ACCOUNT, s3control
from rig.kube import load_manifests
from rig.managed import EXAMPLES, edit, external_name

pytestmark = pytest.mark.kinds("Bucket.s3.aws.upbound.io", "MultiRegionAccessPoint.s3control.aws.upbound.io")

CREATE, DELETE = "CreateMultiRegionAccessPoint", "DeleteMultiRegionAccessPoint"
DESCRIBE = "DescribeMultiRegionAccessPointOperation"
WEST, EAST = "trimtab-example-assets-west", "trimtab-example-assets-east"


@pytest.fixture
def operations(aws):
    return s3control.operations(aws)


@pytest.fixture
def point(aws):
    aws.client("s3").create_bucket(Bucket="assets")
    details = [{"name": "assets", "region": [{"bucket": "assets"}]}]
    return managed("MultiRegionAccessPoint.s3control.aws.upbound.io", "assets", region="eu-west-1", details=details)


def over(*buckets):
    return edit(details=[{"name": "assets", "region": [{"bucket": bucket} for bucket in buckets]}])


def wait_asked_again(aws):
    aws.wait_calls(DESCRIBE, len(aws.calls(DESCRIBE)) + 2)


def test_a_delete_with_a_change_pending_creates_nothing(kube, aws, trimtab, operations, wait_quiet, assert_quiet):
    objects = load_manifests(EXAMPLES / "multi-region-access-point.yaml")
    kube.apply(objects)
    *_, made = kube.wait_ready(objects)
    shown = at_provider(made)
    assert (external_name(made), shown["status"]) == (f"{ACCOUNT}:assets", "READY")
    assert shown["arn"] == f"arn:aws:s3::{ACCOUNT}:accesspoint/{shown['alias']}"
    assert {item["bucket"]: item["region"] for item in shown["details"][0]["region"]} == {
        WEST: "us-west-1",
        EAST: "us-east-1",
    }
    assert all(shown["details"][0]["publicAccessBlock"][0].values())

    # AWS lists the buckets in another order, and adds their regions, their owners and the public access block.
    wait_quiet()
    assert_quiet(2)
    kube.wait_ready(made)

    aws.forget_calls()
    kube.patch(made, over(WEST, "elsewhere"))
    message = complaint(kube, made, "refuse to update")
    for part in ("details.region", EAST, "elsewhere", f"{REPLACE}: {ACCOUNT}:assets"):
        assert part in message
    operations.slow = True
    kube.delete(made)
    wait_asked_again(aws)
    assert kube.condition(kube.get(made), "Ready")["reason"] == "Deleting"
    operations.finish()
    kube.wait_gone(made)
    assert (actions(aws), operations.points) == ([DELETE], {})


def test_the_annotation_replaces_it_once(kube, aws, trimtab, operations, point):
    aws.client("s3").create_bucket(Bucket="other")
    made = kube.wait_ready(kube.apply(point))
    operations.slow = True
    kube.patch(made, over("other") | annotate({REPLACE: external_name(made)}))
    kube.wait_condition(made, "Ready", "False", message="being replaced")
    assert actions(aws) == [CREATE, DELETE]
    operations.slow = False
    wait_for(lambda: at_provider(kube.get(made))["alias"] != at_provider(made)["alias"])
    assert at_provider(kube.wait_ready(made))["details"][0]["region"][0]["bucket"] == "other"

    kube.patch(made, over("assets"))
    complaint(kube, made, "has been used once")
    assert actions(aws) == [CREATE, DELETE, CREATE]


def test_operations_survive_restarts(kube, aws, unstarted_trimtab, operations, point):
    trimtab = unstarted_trimtab.start(settle="200ms")

    def restart():
        wait_asked_again(aws)
        trimtab.stop(signal.SIGKILL)
        trimtab.start()
        wait_asked_again(aws)

    operations.slow = True
    kube.apply(point)
    restart()
    assert kube.condition(kube.get(point), "Ready")["reason"] == "Creating"
    # However long the operation took, a read that lags its end must not lead to another.
    with aws.fail("GetMultiRegionAccessPoint", "NoSuchMultiRegionAccessPoint", 404) as lag:
        operations.finish()
        lag.wait()
    kube.wait_ready(point)
    kube.delete(point)
    restart()
    operations.finish()
    kube.wait_gone(point)
    assert actions(aws) == [CREATE, DELETE]


def test_a_failed_operation_is_reported_and_tried_again(kube, aws, trimtab, operations, point):
    operations.slow = True
    aws.lose_reply(CREATE)
    kube.apply(point)
    operations.finish("The bucket is busy.")
    wait_for(operations.running, what="a second try")
    wait_asked_again(aws)
    assert complaint(kube, point, "The bucket is busy.").startswith("create failed")
    assert kube.condition(kube.get(point), "Ready")["status"] == "False"

    operations.finish("One region is down.", leaving="PARTIALLY_CREATED")
    kube.wait_condition(
        point, "Ready", "False", reason="Unavailable", message='"PARTIALLY_CREATED": One region is down.'
    )

    kube.delete(point)
    operations.finish("It is in use.", leaving="PARTIALLY_DELETED")
    assert complaint(kube, point, "It is in use.").startswith("delete failed")
    operations.finish()
    kube.wait_gone(point)
    assert [call.action for call in aws.writes(executed=True)] == [CREATE, CREATE, DELETE, DELETE]


def test_another_account_or_a_taken_name_is_refused(kube, aws, trimtab, point):
    details = {"Name": "assets", "Regions": [{"Bucket": "assets"}]}
    aws.client("s3control", s3control.HOME).create_multi_region_access_point(AccountId=ACCOUNT, Details=details)
    kube.apply(point)
    complaint(kube, point, f"external-name to {ACCOUNT}:assets")
    kube.patch(point, edit(accountId=OTHER_ACCOUNT))
    complaint(kube, point, f"accountId is {OTHER_ACCOUNT}")
    kube.patch(point, annotate({"crossplane.io/external-name": f"{OTHER_ACCOUNT}:assets"}))
    complaint(kube, point, "an import never creates")
    kube.delete(point)
    kube.wait_gone(point)
    assert actions(aws) == []
