kind: UserPool
about: A directory of an application's users. Deleting it deletes them.
identity: { by: aws, at: UserPool.Id, pattern: "[a-z0-9-]+_[0-9A-Za-z]+" }
this: { UserPoolId: "{id}", ResourceArn: "{raw.UserPool.Arn}" }
gone: ResourceNotFoundException
configuration: UserPool
create: { call: CreateUserPool, id: "{reply.UserPool.Id}" }
read: { call: DescribeUserPool, list: null }
reads: { mfa: { call: GetUserPoolMfaConfig, dispensable: true } }
findByTag: { call: ListUserPools, at: Id }
import: { call: ListUserPools, at: Id }
delete: DeleteUserPool
tags: { from: UserPool.UserPoolTags, createParam: UserPoolTags, put: TagResource, drop: UntagResource }
update:
  UpdateUserPool:
    configuration: true
    shape: shape_pool
    fields: [name, accountRecoverySetting, adminCreateUserConfig, autoVerifiedAttributes, deletionProtection,
      deviceConfiguration, emailConfiguration, emailVerificationMessage, emailVerificationSubject, lambdaConfig,
      passwordPolicy, signInPolicy, smsAuthenticationMessage, smsConfiguration, smsVerificationMessage,
      userAttributeUpdateSettings, userPoolAddOns, userPoolTier, verificationMessageTemplate]
  SetUserPoolMfaConfig: { together: true, shape: shape_mfa,
      fields: &mfa [mfaConfiguration, softwareTokenMfaConfiguration, emailMfaConfiguration, webAuthnConfiguration] }
  AddCustomAttributes: { plan: plan_schema, bare: true, idempotent: false, fields: [schema] }
onDelete:
  - destroys: All its users are deleted, with their passwords, which cannot be exported
  - { if: have.deletionProtection = ACTIVE, refused: AWS does not delete a pool that has deletion protection }
prepare: prepare_pool
rights: [iam:PassRole@cognito-idp.amazonaws.com, iam:CreateServiceLinkedRole@email.cognito-idp.amazonaws.com,
  kms:CreateGrant, kms:DescribeKey]
needed: [accountRecoverySetting.recoveryMechanism.name, accountRecoverySetting.recoveryMechanism.priority, schema.name,
  schema.attributeDataType, smsConfiguration.snsCallerArn, userPoolAddOns.advancedSecurityMode,
  usernameConfiguration.caseSensitive, lambdaConfig.customEmailSender.lambdaArn,
  lambdaConfig.customEmailSender.lambdaVersion, lambdaConfig.customSmsSender.lambdaArn,
  lambdaConfig.customSmsSender.lambdaVersion, lambdaConfig.preTokenGenerationConfig.lambdaArn,
  lambdaConfig.preTokenGenerationConfig.lambdaVersion]
immutable: [aliasAttributes, usernameAttributes, usernameConfiguration.caseSensitive]
oneOf: { names: [aliasAttributes, usernameAttributes] }
afterCreate: *mfa
protects: [mfaConfiguration]
under: { Policies: [passwordPolicy, signInPolicy] }
whole: [deviceConfiguration, userPoolAddOns, emailMfaConfiguration, webAuthnConfiguration, lambdaConfig.customSmsSender,
  lambdaConfig.customEmailSender, lambdaConfig.preTokenGenerationConfig]
unordered: [accountRecoverySetting.recoveryMechanism, schema]
notLateInit: [verificationMessageTemplate, emailVerificationMessage, emailVerificationSubject, smsVerificationMessage,
  lambdaConfig, schema, smsConfiguration, *mfa]
enum: [deletionProtection, mfaConfiguration, userPoolTier, aliasAttributes, usernameAttributes, autoVerifiedAttributes]
unset:
  clear: [*mfa, aliasAttributes, usernameAttributes, autoVerifiedAttributes, deletionProtection, deviceConfiguration,
    adminCreateUserConfig.allowAdminCreateUserOnly, adminCreateUserConfig.inviteMessageTemplate, lambdaConfig,
    emailConfiguration.configurationSet, emailConfiguration.emailSendingAccount, emailConfiguration.fromEmailAddress,
    emailConfiguration.replyToEmailAddress, emailConfiguration.sourceArn, passwordPolicy.passwordHistorySize,
    passwordPolicy.requireLowercase, passwordPolicy.requireNumbers, passwordPolicy.requireSymbols,
    passwordPolicy.requireUppercase, smsAuthenticationMessage, userAttributeUpdateSettings, userPoolAddOns,
    verificationMessageTemplate.defaultEmailOption]
  aws: [accountRecoverySetting, adminCreateUserConfig, emailConfiguration, emailVerificationMessage,
    emailVerificationSubject, passwordPolicy, schema, signInPolicy, smsConfiguration, smsVerificationMessage,
    userPoolTier, usernameConfiguration, verificationMessageTemplate, userPoolAddOns.advancedSecurityAdditionalFlows,
    webAuthnConfiguration.userVerification]
fields:
  name: { send: PoolName, sendUpdate: PoolName, from: UserPool.Name }
  deletionProtection: { otherwise: INACTIVE }
  emailConfiguration.fromEmailAddress: { member: From }
  emailConfiguration.emailSendingAccount: { cleared: COGNITO_DEFAULT }
  verificationMessageTemplate.defaultEmailOption: { cleared: CONFIRM_WITH_CODE }
  lambdaConfig.preTokenGeneration: { ignoredIf: want.lambdaConfig.preTokenGenerationConfig.lambdaArn }
  lambdaConfig.preTokenGenerationConfig: { same: same_token_trigger }
  mfaConfiguration: { send: null, sendUpdate: MfaConfiguration, from: mfa.MfaConfiguration, otherwise: "OFF" }
  softwareTokenMfaConfiguration: { send: null, sendUpdate: SoftwareTokenMfaConfiguration,
      from: mfa.SoftwareTokenMfaConfiguration,
      ignoredIf: &off "want.mfaConfiguration = OFF or not want.mfaConfiguration and have.mfaConfiguration = OFF" }
  emailMfaConfiguration: { send: null, sendUpdate: EmailMfaConfiguration, from: mfa.EmailMfaConfiguration,
      ignoredIf: *off }
  webAuthnConfiguration: { send: null, sendUpdate: WebAuthnConfiguration, from: mfa.WebAuthnConfiguration }
  # Every pool has some twenty standard attributes, which the status leaves out unless they were made required.
  schema: { from: UserPool.SchemaAttributes, same: same_schema,
      where: "item.Name = custom:*|dev:* or item.Required and not item.Name = sub" }
  schema.name: { read: read_attribute_name }
  endpoint: { text: "cognito-idp.{region}.{dnsSuffix}/{id}" }
