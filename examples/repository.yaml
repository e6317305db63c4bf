# A repository of container images whose tags cannot move, except "latest". Its name in AWS is the external name.
apiVersion: ecr.aws.upbound.io/v1beta2
kind: Repository
metadata:
  name: shop-api
  annotations:
    crossplane.io/external-name: shop/api
spec:
  forProvider:
    region: us-east-1
    imageTagMutability: IMMUTABLE_WITH_EXCLUSION
    imageTagMutabilityExclusionFilter:
      - filter: latest
        filterType: WILDCARD
    imageScanningConfiguration:
      scanOnPush: true
