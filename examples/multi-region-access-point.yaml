# One address for two buckets. Bucket names are shared by all of AWS, so choose your own.
# Nothing about an access point can change: an edit is reported, with the annotation that has it replaced.
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: assets-west
  labels: {side: west}
  annotations:
    crossplane.io/external-name: trimtab-example-assets-west
spec:
  forProvider:
    region: us-west-1
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: assets-east
  labels: {side: east}
  annotations:
    crossplane.io/external-name: trimtab-example-assets-east
spec:
  forProvider:
    region: us-east-1
---
apiVersion: s3control.aws.upbound.io/v1beta1
kind: MultiRegionAccessPoint
metadata:
  name: assets
spec:
  forProvider:
    region: us-west-1
    details:
      - name: assets
        region:
          - bucketSelector:
              matchLabels: {side: west}
          - bucketSelector:
              matchLabels: {side: east}
