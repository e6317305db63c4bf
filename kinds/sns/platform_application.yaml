kind: PlatformApplication
about: An app's credentials for a push service, and the devices that are registered with it. The external name is its name.
identity: { by: name, pattern: "[A-Za-z0-9._-]+", within: platform, nameIn: application_name }
this: { PlatformApplicationArn: "arn:{partition}:sns:{region}:{account}:app/{key.platform}/{id}" }
gone: NotFound
create: { call: CreatePlatformApplication, with: { Name: "{id}" }, shape: shape_application, takesAll: true }
read: { call: GetPlatformApplicationAttributes, list: null, pick: pick_application }
import: { call: ListPlatformApplications, under: { call: ListPlatformApplications, add: add_platform },
    add: add_application }
delete: { call: DeletePlatformApplication, idempotent: true }
onDelete: { destroys: The endpoints of all its devices are deleted }
update:
  # SNS tries these out on the push service, so it needs them all.
  credentials:
    call: SetPlatformApplicationAttributes
    shape: shape_application
    with: { PlatformCredential: "{want.platformCredentialSecretRef}",
        PlatformPrincipal: "{want.platformPrincipalSecretRef?}", ApplePlatformTeamID: "{want.applePlatformTeamId?}",
        ApplePlatformBundleID: "{want.applePlatformBundleId?}" }
    fields: [platformCredentialSecretRef, platformPrincipalSecretRef, applePlatformTeamId, applePlatformBundleId]
  SetPlatformApplicationAttributes:
    shape: shape_application
    fields: [eventDeliveryFailureTopicArn, eventEndpointCreatedTopicArn, eventEndpointDeletedTopicArn,
      eventEndpointUpdatedTopicArn, failureFeedbackRoleArn, successFeedbackRoleArn, successFeedbackSampleRate]
connection: { attribute.platform_credential: "{have.platformCredentialSecretRef?}",
    attribute.platform_principal: "{have.platformPrincipalSecretRef?}" }
rights: [iam:PassRole@sns.amazonaws.com]
key: [platform]
immutable: [platform]
unset:
  clear: [applePlatformTeamId, applePlatformBundleId, eventDeliveryFailureTopicArn, eventEndpointCreatedTopicArn,
    eventEndpointDeletedTopicArn, eventEndpointUpdatedTopicArn, failureFeedbackRoleArn, successFeedbackRoleArn,
    successFeedbackSampleRate]
fields:
  id arn: { text: "arn:{partition}:sns:{region}:{account}:app/{key.platform}/{id}" }
  platform: { text: "{key.platform}" }
  applePlatformTeamId: { member: ApplePlatformTeamID }
  applePlatformBundleId: { member: ApplePlatformBundleID }
  eventDeliveryFailureTopicArn: { member: EventDeliveryFailure }
  eventEndpointCreatedTopicArn: { member: EventEndpointCreated }
  eventEndpointDeletedTopicArn: { member: EventEndpointDeleted }
  eventEndpointUpdatedTopicArn: { member: EventEndpointUpdated }
