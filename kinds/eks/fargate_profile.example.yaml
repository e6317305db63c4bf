apiVersion: eks.aws.upbound.io/v1beta1
kind: FargateProfile
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: { name: main }
    podExecutionRoleArnRef: { name: pods }
    subnetIdRefs: [{ name: a }]
    selector: [{ namespace: web }, { namespace: jobs, labels: { example.com/size: small } }]
---
needs:
  main: { example: eks/cluster, with: { accessConfig: null } }
  pods: iam/role
  other: iam/role
immutable: { podExecutionRoleArn: "${other.arn}" }
importFields: [clusterName]
