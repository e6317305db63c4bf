apiVersion: kafka.aws.upbound.io/v1beta1
kind: ScramSecretAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterArnRef: { name: events }
    secretArnRefs: [{ name: alice }]
---
needs:
  events: kafka/cluster
  alice: { example: secretsmanager/secret, with: { name: AmazonMSK_alice } }
  bob: { example: secretsmanager/secret, with: { name: AmazonMSK_bob } }
changes:
  - secretArnList: ["${bob.arn}"]
drifts:
  - secretArnList: ["${alice.arn}", "${bob.arn}"]
