apiVersion: lambda.aws.upbound.io/v1beta2
kind: Alias
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    functionNameRef: { name: function }
    functionVersion: "1"
---
needs:
  function:
    example: lambda/function
    with: { packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/hello:1", s3Bucket: null,
        s3Key: null, runtime: null, handler: null, publish: true }
changes:
  - { functionVersion: $LATEST, description: What users reach. }
drifts:
  - functionVersion: "1"
importFields: [functionName]
samples:
  - values: { routingConfig: { additionalVersionWeights: { "2": 0.25 } } }
skip:
  namesake: The object's name is the external name
