import json

from e2e.kinds import Terraform
from e2e.kinds._s3 import BUCKET, setting, with_bucket

KIND = "BucketPolicy.s3.aws.upbound.io"


def denying(action):
    """In the form in which the front gives a policy back."""
    statement = {"Action": action, "Effect": "Deny", "Principal": "*", "Resource": f"arn:aws:s3:::{BUCKET}/*"}
    return json.dumps({"Statement": [statement], "Version": "2012-10-17"}, separators=(",", ":"))


def entry(aws):
    s3 = with_bucket(aws)
    return setting(
        s3.get_bucket_policy,
        lambda reply: {"policy": reply["Policy"]},
        terraform=Terraform(type="aws_s3_bucket_policy"),
        spec={"policy": denying("s3:DeleteObject")},
        create="PutBucketPolicy",
        delete="DeleteBucketPolicy",
        remove=lambda name: s3.delete_bucket_policy(Bucket=name),
        changes=[{"policy": denying("s3:PutObject")}],
        drifts=[lambda name: s3.put_bucket_policy(Bucket=name, Policy=denying("s3:GetObject"))],
    )
