"""A create and a delete are the same call, so the life ends suspended. test_bucket_settings.py has the delete."""

from e2e.kinds import Terraform
from e2e.kinds._s3 import setting, with_bucket

KIND = "BucketAccelerateConfiguration.s3.aws.upbound.io"


def entry(aws):
    s3 = with_bucket(aws)
    enabled = {"Status": "Enabled"}
    return setting(
        s3.get_bucket_accelerate_configuration,
        lambda reply: reply.get("Status") and {"status": reply["Status"]},
        terraform=Terraform(type="aws_s3_bucket_accelerate_configuration"),
        spec={"status": "Enabled"},
        create="",
        delete="",
        remove=id,
        changes=[{"status": "Suspended"}],
        drifts=[lambda name: s3.put_bucket_accelerate_configuration(Bucket=name, AccelerateConfiguration=enabled)],
    )
