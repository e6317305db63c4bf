from e2e.kinds import Terraform
from e2e.kinds._ec2 import members
from e2e.kinds._s3 import BUCKET, setting, with_bucket

KIND = "BucketPublicAccessBlock.s3.aws.upbound.io"
SWITCHES = {
    "blockPublicAcls": True,
    "blockPublicPolicy": False,
    "ignorePublicAcls": True,
    "restrictPublicBuckets": False,
}


def entry(aws):
    s3 = with_bucket(aws)
    s3.delete_public_access_block(Bucket=BUCKET)
    loose = {"BlockPublicPolicy": False}
    return setting(
        s3.get_public_access_block,
        lambda reply: members(reply["PublicAccessBlockConfiguration"], *SWITCHES),
        terraform=Terraform(type="aws_s3_bucket_public_access_block"),
        spec=SWITCHES,
        create="PutPublicAccessBlock",
        delete="DeletePublicAccessBlock",
        remove=lambda name: s3.delete_public_access_block(Bucket=name),
        changes=[{name: not value for name, value in SWITCHES.items()}],
        drifts=[lambda name: s3.put_public_access_block(Bucket=name, PublicAccessBlockConfiguration=loose)],
    )
