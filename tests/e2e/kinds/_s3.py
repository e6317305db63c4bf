"""What the kinds share that are one part of a bucket's configuration."""

import json

from botocore.exceptions import ClientError

from e2e.kinds import Entry
from rig.front import ACCOUNT, OTHER_ACCOUNT

BUCKET = "assets"


def strangers_bucket(aws, name):
    """A bucket of another account, whose policy lets this one do anything."""
    s3 = aws.client("s3", account=OTHER_ACCOUNT)
    s3.create_bucket(Bucket=name)
    arn = f"arn:aws:s3:::{name}"
    statement = {"Effect": "Allow", "Principal": {"AWS": ACCOUNT}, "Action": "s3:*", "Resource": [arn, f"{arn}/*"]}
    s3.put_bucket_policy(Bucket=name, Policy=json.dumps({"Statement": [statement]}))
    return s3


def with_bucket(aws):
    """Makes the bucket, and returns a client."""
    s3 = aws.client("s3")
    s3.create_bucket(Bucket=BUCKET)
    return s3


def setting(get, shape, *, spec, **rest):
    """`shape` turns the reply of `get` into the spec's fields, or into None if the bucket is at its default."""

    def read(name):
        try:
            found = shape(get(Bucket=name))
        except ClientError as error:
            if error.response["ResponseMetadata"]["HTTPStatusCode"] != 404:
                raise
            return None
        return found and {"bucket": name} | found

    return Entry(
        spec={"bucket": BUCKET} | spec,
        read=read,
        count=lambda: int(bool(read(BUCKET))),
        resent=True,
        immutable={"bucket": "other"},
        **rest,
    )
