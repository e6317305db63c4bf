from botocore.exceptions import ClientError

from e2e.kinds import Entry, Terraform

KIND = "Bucket.s3.aws.upbound.io"


def entry(aws):
    s3 = aws.client("s3")

    def names():
        return [bucket["Name"] for bucket in s3.list_buckets()["Buckets"]]

    def part(get, name, member):
        try:
            return get(Bucket=name)[member]
        except ClientError:
            return {}

    def read(name):
        if name not in names():
            return None
        return {
            "objectLockEnabled": bool(part(s3.get_object_lock_configuration, name, "ObjectLockConfiguration")),
            "tags": {tag["Key"]: tag["Value"] for tag in part(s3.get_bucket_tagging, name, "TagSet")},
        }

    return Entry(
        terraform=Terraform(type="aws_s3_bucket", named_by="bucket", unread=["force_destroy"]),
        spec={"objectLockEnabled": True, "forceDestroy": True, "bucketNamespace": "global"},
        read=read,
        count=lambda: len(names()),
        create="CreateBucket",
        delete="DeleteBucket",
        remove=lambda name: s3.delete_bucket(Bucket=name),
        drifts=[lambda name: s3.delete_bucket_tagging(Bucket=name)],
        immutable={"objectLockEnabled": False},
        unread=["forceDestroy", "bucketNamespace"],
    )
