"""A create and a delete are the same call, so the life ends suspended. test_bucket_settings.py has the delete."""

from e2e.kinds import Terraform
from e2e.kinds._s3 import setting, with_bucket
from rig.front import ACCOUNT

KIND = "BucketVersioning.s3.aws.upbound.io"


def entry(aws):
    s3 = with_bucket(aws)

    def shape(reply):
        state = {"status": reply.get("Status"), "mfaDelete": reply.get("MFADelete")}
        return state["status"] and {"versioningConfiguration": [state]}

    return setting(
        s3.get_bucket_versioning,
        shape,
        terraform=Terraform(type="aws_s3_bucket_versioning"),
        spec={"versioningConfiguration": [{"status": "Enabled"}], "expectedBucketOwner": ACCOUNT},
        create="",
        delete="",
        remove=id,
        changes=[{"versioningConfiguration": [{"status": "Suspended"}]}],
        drifts=[lambda name: s3.put_bucket_versioning(Bucket=name, VersioningConfiguration={"Status": "Enabled"})],
        unread=["expectedBucketOwner"],
    )
