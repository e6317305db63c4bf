apiVersion: ecs.aws.upbound.io/v1beta2
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
---
changes:
  - setting: [{ name: containerInsights, value: enhanced }]
drifts:
  - setting: [{ name: containerInsights, value: disabled }]
samples:
  - values:
      serviceConnectDefaults: { namespace: "arn:aws:servicediscovery:us-east-1:123456789012:namespace/ns-1" }
      configuration:
        managedStorageConfiguration: { kmsKeyId: alias/volumes, fargateEphemeralStorageKmsKeyId: alias/scratch }
        executeCommandConfiguration:
          kmsKeyId: alias/sessions
          logging: OVERRIDE
          logConfiguration: { cloudWatchLogGroupName: sessions, cloudWatchEncryptionEnabled: true,
              s3BucketName: sessions, s3KeyPrefix: exec, s3BucketEncryptionEnabled: true }
notChanged:
  setting.name: There is only one
skip:
  namesake: The object's name is the external name
