# Imports an instance that exists. Put in its id and region. Under Observe nothing in AWS is changed, and
# status.atProvider shows the instance. To manage it, remove managementPolicies, after copying the tags that it is to
# keep into forProvider.tags. An import never launches anything: an id that AWS does not know is reported in Synced.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Instance
metadata:
  name: imported
  annotations:
    crossplane.io/external-name: i-0123456789abcdef0
spec:
  managementPolicies: [Observe]
  forProvider:
    region: us-east-1
