apiVersion: eks.aws.upbound.io/v1beta1
kind: Capability
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: { name: main }
    capabilityName: argocd
    type: ARGOCD
    roleArnRef: { name: deployer }
    deletePropagationPolicy: RETAIN
    configuration:
      argoCd:
        awsIdc: { idcInstanceArn: "arn:aws:sso:::instance/ssoins-0123456789abcdef" }
---
needs:
  main: eks/cluster
  deployer: iam/role
  other: iam/role
changes:
  - roleArn: ${other.arn}
  - configuration:
      argoCd:
        networkAccess: { vpceIds: [vpce-0123456789abcdef0] }
        rbacRoleMapping:
          - { role: ADMIN, identity: [{ id: one, type: SSO_USER }, { id: two, type: SSO_USER }] }
  - configuration:
      argoCd:
        rbacRoleMapping:
          - { role: ADMIN, identity: [{ id: two, type: SSO_USER }] }
          - { role: VIEWER, identity: [{ id: all, type: SSO_GROUP }] }
drifts:
  - configuration: { argoCd: { rbacRoleMapping: [{ role: EDITOR, identity: [{ id: all, type: SSO_GROUP }] }] } }
immutable: { capabilityName: another }
samples:
  - values:
      configuration:
        argoCd:
          networkAccess: { vpceIds: [vpce-0123456789abcdef0] }
          rbacRoleMapping: [{ role: ADMIN, identity: [{ id: one, type: SSO_USER }] }]
notChanged:
  deletePropagationPolicy: AWS has only RETAIN
