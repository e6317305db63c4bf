apiVersion: sns.aws.upbound.io/v1beta1
kind: PlatformApplication
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    platform: APNS
    platformCredentialSecretRef: { namespace: crossplane-system, name: push, key: signing-key }
    platformPrincipalSecretRef: { namespace: crossplane-system, name: push, key: key-id }
    applePlatformTeamId: TEAM000001
    applePlatformBundleId: com.example.shop
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: push }
stringData: { signing-key: throwaway-signing-key, key-id: KEY0000001 }
---
changes:
  - { applePlatformTeamId: TEAM000002, applePlatformBundleId: com.example.store }
  - eventDeliveryFailureTopicArn: arn:aws:sns:us-east-1:123456789012:failed
    eventEndpointCreatedTopicArn: arn:aws:sns:us-east-1:123456789012:created
    eventEndpointDeletedTopicArn: arn:aws:sns:us-east-1:123456789012:deleted
    eventEndpointUpdatedTopicArn: arn:aws:sns:us-east-1:123456789012:updated
    failureFeedbackRoleArn: arn:aws:iam::123456789012:role/failures
    successFeedbackRoleArn: arn:aws:iam::123456789012:role/successes
    successFeedbackSampleRate: "50"
drifts:
  - successFeedbackSampleRate: "5"
immutable: { platform: APNS_SANDBOX }
importFields: [platform]
