apiVersion: eks.aws.upbound.io/v1beta2
kind: IdentityProviderConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: { name: main }
    oidc: { issuerUrl: "https://login.example.com", clientId: kubernetes }
---
needs:
  main: eks/cluster
start:
  oidc: { usernameClaim: email, usernamePrefix: "sso:", groupsClaim: groups, groupsPrefix: "sso:",
      requiredClaims: { hd: example.com } }
immutable: { oidc: { clientId: another } }
importFields: [clusterName]
