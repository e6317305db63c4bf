# A private, versioned bucket that takes only TLS and thins out its old versions. Bucket names are shared by all of AWS,
# so choose your own, and put it in the policy too.
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: trimtab-example-archive
spec:
  forProvider:
    region: eu-central-1
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketPublicAccessBlock
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    blockPublicAcls: true
    blockPublicPolicy: true
    ignorePublicAcls: true
    restrictPublicBuckets: true
    # Without this, deleting the object takes the block off the bucket.
    skipDestroy: true
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketOwnershipControls
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    rule:
      # The default, BucketOwnerEnforced, allows no ACL. Keep it unless something needs one.
      - objectOwnership: BucketOwnerPreferred
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketACL
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    acl: log-delivery-write
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketPolicy
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Deny",
          "Principal": "*",
          "Action": ["s3:*"],
          "Resource": ["arn:aws:s3:::trimtab-example-archive", "arn:aws:s3:::trimtab-example-archive/*"],
          "Condition": {"Bool": {"aws:SecureTransport": "false"}}
        }]
      }
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketVersioning
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    versioningConfiguration:
      - status: Enabled
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketServerSideEncryptionConfiguration
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    rule:
      - bucketKeyEnabled: true
        applyServerSideEncryptionByDefault:
          # With no kmsMasterKeyId, a new bucket uses the key aws/s3.
          - sseAlgorithm: aws:kms
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketLifecycleConfiguration
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    rule:
      - id: old-versions
        status: Enabled
        noncurrentVersionExpiration:
          - noncurrentDays: 90
            newerNoncurrentVersions: 3
        abortIncompleteMultipartUpload:
          - daysAfterInitiation: 7
      - id: cold-reports
        status: Enabled
        filter:
          - prefix: reports/
        transition:
          - days: 30
            storageClass: GLACIER_IR
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketAccelerateConfiguration
metadata:
  name: archive
spec:
  forProvider:
    region: eu-central-1
    bucketRef:
      name: trimtab-example-archive
    status: Enabled
