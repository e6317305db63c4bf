kind: CodeSigningConfig
about: Whose signatures a function's code must bear. The external name is its ARN.
identity: { by: aws, at: CodeSigningConfigArn,
    pattern: "arn:[a-z-]+:lambda:[a-z0-9-]+:[0-9]{12}:code-signing-config:csc-[a-z0-9]{17}" }
this: { CodeSigningConfigArn: "{id}", Resource: "{id}" }
gone: ResourceNotFoundException
create: { call: CreateCodeSigningConfig, id: "{reply.CodeSigningConfig.CodeSigningConfigArn}" }
read: { call: ListCodeSigningConfigs, with: { MaxItems: 10000 }, match: CodeSigningConfigArn }
findByTag: ListCodeSigningConfigs
import: ListCodeSigningConfigs
delete: DeleteCodeSigningConfig
onDelete: noData
tags: { read: ListTags, put: TagResource, drop: UntagResource }
update: { UpdateCodeSigningConfig: [allowedPublishers, description, policies] }
needed: [allowedPublishers.signingProfileVersionArns, policies.untrustedArtifactOnDeployment]
enum: [policies.untrustedArtifactOnDeployment]
unset: { clear: [description], aws: [policies] }
fields:
  policies: { member: CodeSigningPolicies }
  arn: { from: CodeSigningConfigArn }
  configId: { from: CodeSigningConfigId }
