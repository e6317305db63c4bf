apiVersion: ecr.aws.upbound.io/v1beta2
kind: ReplicationConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    replicationConfiguration:
      rule: [{ destination: [{ region: eu-west-1, registryId: "123456789012" }] }]
---
changes:
  - replicationConfiguration:
      rule:
        - destination: [{ region: us-west-2, registryId: "210987654321" }]
          repositoryFilter: [{ filter: prod, filterType: PREFIX_MATCH }]
drifts:
  - replicationConfiguration: { rule: [{ destination: [{ region: eu-west-1, registryId: "210987654321" }] }] }
samples:
  - values:
      replicationConfiguration:
        rule:
          - destination: [{ region: us-west-2, registryId: "123456789012" }]
            repositoryFilter: [{ filter: prod, filterType: PREFIX_MATCH }]
remains: A registry always has one
skip:
  namesake: An account's setting needs no proof
