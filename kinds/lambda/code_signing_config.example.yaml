apiVersion: lambda.aws.upbound.io/v1beta2
kind: CodeSigningConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    allowedPublishers:
      signingProfileVersionArns: ["arn:aws:signer:us-east-1:123456789012:/signing-profiles/releases/AbCdEf0123"]
---
changes:
  - { description: Releases only., policies: { untrustedArtifactOnDeployment: Enforce } }
  - allowedPublishers:
      signingProfileVersionArns: ["arn:aws:signer:us-east-1:123456789012:/signing-profiles/releases/GhIjKl4567"]
drifts:
  - policies: { untrustedArtifactOnDeployment: Warn }
skip:
  namesake: Two can exist side by side
