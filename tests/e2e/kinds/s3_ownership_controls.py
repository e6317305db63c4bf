from e2e.kinds import Terraform
from e2e.kinds._s3 import BUCKET, setting, with_bucket

KIND = "BucketOwnershipControls.s3.aws.upbound.io"


def entry(aws):
    s3 = with_bucket(aws)
    s3.delete_bucket_ownership_controls(Bucket=BUCKET)
    enforced = {"Rules": [{"ObjectOwnership": "BucketOwnerEnforced"}]}
    return setting(
        s3.get_bucket_ownership_controls,
        lambda reply: {"rule": [{"objectOwnership": reply["OwnershipControls"]["Rules"][0]["ObjectOwnership"]}]},
        terraform=Terraform(type="aws_s3_bucket_ownership_controls"),
        spec={"rule": [{"objectOwnership": "BucketOwnerPreferred"}]},
        create="PutBucketOwnershipControls",
        delete="DeleteBucketOwnershipControls",
        remove=lambda name: s3.delete_bucket_ownership_controls(Bucket=name),
        changes=[{"rule": [{"objectOwnership": "ObjectWriter"}]}],
        drifts=[lambda name: s3.put_bucket_ownership_controls(Bucket=name, OwnershipControls=enforced)],
    )
