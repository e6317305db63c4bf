platform: The push service, such as GCM, APNS or APNS_SANDBOX. An import needs it too.
platformCredentialSecretRef: The key of a Secret that holds the service's API key, signing key or private key.
platformPrincipalSecretRef: The key of a Secret that holds the client's id, the signing key's id or the certificate.
applePlatformTeamId: The Apple developer team, for a signing key.
applePlatformBundleId: The iOS app, for a signing key.
eventDeliveryFailureTopicArn: The topic that hears of a message that cannot be delivered.
eventEndpointCreatedTopicArn: The topic that hears of a new device.
eventEndpointDeletedTopicArn: The topic that hears of a removed device.
eventEndpointUpdatedTopicArn: The topic that hears of a changed device.
failureFeedbackRoleArn: The role with which SNS logs failed deliveries.
successFeedbackRoleArn: The role with which SNS logs successful deliveries.
successFeedbackSampleRate: The percentage of successful deliveries that are logged.
arn: The application's ARN.
