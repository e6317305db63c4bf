# A bucket, with its id, ARN and region in a Secret. Bucket names are shared by all of AWS, so choose your own.
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: trimtab-example-reports
spec:
  forProvider:
    region: eu-central-1
    # With true, deleting this object destroys everything in the bucket.
    forceDestroy: false
    tags:
      team: finance
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: reports-bucket
