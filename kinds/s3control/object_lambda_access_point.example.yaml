apiVersion: s3control.aws.upbound.io/v1beta2
kind: ObjectLambdaAccessPoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: resized
    configuration:
      supportingAccessPoint: ${front.AccessPointArn}
      transformationConfiguration:
        - actions: [GetObject]
          contentTransformation: { awsLambda: { functionArn: "arn:aws:lambda:us-east-1:123456789012:function:resize" } }
---
needs:
  assets: s3/bucket
  front: { call: "s3control:CreateAccessPoint", with: { AccountId: "123456789012", Name: front, Bucket: "${assets.id}" } }
changes:
  - configuration:
      transformationConfiguration:
        - actions: [GetObject, HeadObject]
          contentTransformation: { awsLambda: { functionArn: "arn:aws:lambda:us-east-1:123456789012:function:crop" } }
drifts:
  - configuration:
      transformationConfiguration:
        - actions: [ListObjects]
          contentTransformation: { awsLambda: { functionArn: "arn:aws:lambda:us-east-1:123456789012:function:crop" } }
samples:
  - values:
      configuration:
        allowedFeatures: [GetObject-Range]
        cloudWatchMetricsEnabled: true
        transformationConfiguration:
          - actions: [GetObject]
            contentTransformation:
              awsLambda: { functionArn: "arn:aws:lambda:us-east-1:123456789012:function:resize", functionPayload: small }
immutable: { name: cropped }
