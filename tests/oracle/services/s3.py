from oracle.reasons import GRANTEE, NONE, ORDER, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Bucket.s3": Terraform(named_by="bucket", unread=["force_destroy"]),
    "BucketAbac.s3": Terraform(import_id="{bucket}", external_name="{bucket}"),
    "BucketObject.s3": Terraform(unread=["acl", "content", "force_destroy"]),
    "BucketObjectLockConfiguration.s3": Terraform(unread=["token"]),
    "BucketReplicationConfiguration.s3": Terraform(unread=["token"]),
    "DirectoryBucket.s3": Terraform(absent="Given an endpoint, Terraform asks for a session before the bucket exists"),
    "Object.s3": Terraform(unread=["acl", "content", "force_destroy"]),
    "ObjectCopy.s3": Terraform(absent="Terraform cannot import it"),
}

DEPARTURES = {
    "BucketACL.s3": {"*.grantee.id *.grantee.uri": GRANTEE},
    "BucketAnalyticsConfiguration.s3": {"*.outputSchemaVersion *.format": "It has one value, which S3 demands"},
    "BucketLifecycleConfiguration.s3": {"rule.*": "A rule is sent whole, and AWS adds nothing to it"},
    "BucketLogging.s3": {"*.grantee.id *.grantee.uri": GRANTEE},
    "BucketObjectLockConfiguration.s3": {"objectLockEnabled": "It has one value, which S3 demands"},
    "BucketServerSideEncryptionConfiguration.s3": {"*.kmsMasterKeyId": NONE},
    "BucketVersioning.s3": {"mfa": ORDER},
    "BucketWebsiteConfiguration.s3": {"routingRules": NONE},
    "Object.s3": {"acl": NONE},
    "ObjectCopy.s3": {"acl": NONE, "copyIf* metadataDirective sourceCustomer*": ORIGIN, "grant.*": GRANTEE},
}
