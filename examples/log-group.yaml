# A log group that keeps events for 30 days. Its name in AWS is the external name, which may hold slashes.
apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: Group
metadata:
  name: shop-api
  annotations:
    crossplane.io/external-name: /shop/api
spec:
  forProvider:
    region: us-east-1
    retentionInDays: 30
