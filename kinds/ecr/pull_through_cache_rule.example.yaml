apiVersion: ecr.aws.upbound.io/v1beta1
kind: PullThroughCacheRule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ecrRepositoryPrefix: hub
    upstreamRegistryUrl: registry-1.docker.io
    credentialArn: arn:aws:secretsmanager:us-east-1:123456789012:secret:ecr-pullthroughcache/one-AbCdEf
---
needs:
  neighbour: { call: "ecr:CreatePullThroughCacheRule", with: { ecrRepositoryPrefix: hubs, upstreamRegistryUrl: quay.io } }
changes:
  - credentialArn: arn:aws:secretsmanager:us-east-1:123456789012:secret:ecr-pullthroughcache/two-AbCdEf
drifts:
  - credentialArn: arn:aws:secretsmanager:us-east-1:123456789012:secret:ecr-pullthroughcache/one-AbCdEf
immutable: { ecrRepositoryPrefix: docker }
replaced: true
samples:
  - made: { upstreamRegistryUrl: 210987654321.dkr.ecr.us-east-1.amazonaws.com, upstreamRepositoryPrefix: team,
        credentialArn: null, customRoleArn: "arn:aws:iam::123456789012:role/one" }
    values: { customRoleArn: "arn:aws:iam::123456789012:role/two" }
