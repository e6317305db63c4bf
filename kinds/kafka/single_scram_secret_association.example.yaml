apiVersion: kafka.aws.upbound.io/v1beta1
kind: SingleScramSecretAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterArnRef: { name: events }
    secretArnRef: { name: alice }
---
needs:
  events: kafka/cluster
  alice: { example: secretsmanager/secret, with: { name: AmazonMSK_alice } }
  bob: { example: secretsmanager/secret, with: { name: AmazonMSK_bob } }
immutable: { secretArn: "${bob.arn}" }
replaced: true
listed: false
