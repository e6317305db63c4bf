apiVersion: opensearch.aws.upbound.io/v1beta2
kind: DomainSAMLOptions
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameRef: { name: search }
    samlOptions:
      enabled: true
      idp: { entityId: "https://login.example.com", metadataContent: <EntityDescriptor/> }
      masterUserNameSecretRef: { namespace: default, name: saml-master, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: saml-master }
stringData: { value: ada }
---
needs:
  search:
    example: opensearch/domain
    with:
      encryptAtRest: { enabled: true }
      nodeToNodeEncryption: { enabled: true }
      domainEndpointOptions: { enforceHttps: true }
      advancedSecurityOptions: { enabled: true, masterUserOptions: { masterUserArn: "arn:aws:iam::123456789012:root" } }
changes:
  - samlOptions: { idp: { entityId: "https://sso.example.com", metadataContent: <EntitiesDescriptor/> } }
  - samlOptions: { masterBackendRole: admins }
  - samlOptions: { enabled: false }
  - samlOptions: { enabled: true }
drifts:
  - samlOptions: { enabled: false }
samples:
  - values: { samlOptions: { rolesKey: groups, subjectKey: email, sessionTimeoutMinutes: 30 } }
    kept: [samlOptions]
notCleared:
  samlOptions samlOptions.enabled: AWS goes on showing a setting that is off, as in test_opensearch.py
remains: Deleting the object leaves the setting as it is
skip:
  namesake: A parent's setting needs no proof
