name: The pool's name, which need not be unique.
userPoolTier: "The feature plan: LITE, ESSENTIALS or PLUS."
deletionProtection: While it is ACTIVE, AWS refuses to delete the pool.
aliasAttributes: Attributes that a user may sign in with beside the user name.
usernameAttributes: Attributes that take the place of a user name.
usernameConfiguration: How user names are matched.
usernameConfiguration.caseSensitive: Whether names that differ in case are different users.
schema: Attributes of users. Custom ones can be added later, and none can be changed or deleted.
schema.name: Its name, without the prefix that AWS gives a custom one.
schema.attributeDataType: String, Number, DateTime or Boolean.
schema.developerOnlyAttribute: Only an administrator can write it.
schema.mutable: Its value can change after sign-up.
schema.required: Every user must have it. Only for standard attributes.
schema.numberAttributeConstraints: The range of a number.
schema.numberAttributeConstraints.minValue: The least value.
schema.numberAttributeConstraints.maxValue: The greatest value.
schema.stringAttributeConstraints: The length of a text.
schema.stringAttributeConstraints.minLength: The fewest characters.
schema.stringAttributeConstraints.maxLength: The most characters.
passwordPolicy: What a password must be like.
passwordPolicy.minimumLength: The fewest characters, at least 6.
passwordPolicy.passwordHistorySize: How many earlier passwords may not be used again.
passwordPolicy.requireLowercase: It needs a small letter.
passwordPolicy.requireUppercase: It needs a capital letter.
passwordPolicy.requireNumbers: It needs a digit.
passwordPolicy.requireSymbols: It needs a symbol.
passwordPolicy.temporaryPasswordValidityDays: How long a temporary password lasts.
signInPolicy: How a sign-in may start.
signInPolicy.allowedFirstAuthFactors: Any of PASSWORD, EMAIL_OTP, SMS_OTP and WEB_AUTHN.
mfaConfiguration: "Whether users need a second factor: OFF, OPTIONAL or ON."
softwareTokenMfaConfiguration: Authenticator apps as a second factor. It counts only while mfaConfiguration is not OFF.
softwareTokenMfaConfiguration.enabled: Whether they are offered.
emailMfaConfiguration: Email as a second factor. It counts only while mfaConfiguration is not OFF.
emailMfaConfiguration.message: "The body, with {####} for the code."
emailMfaConfiguration.subject: The subject line.
smsAuthenticationMessage: "The text message that carries a second factor, with {####} for the code."
webAuthnConfiguration: Passkeys.
webAuthnConfiguration.relyingPartyId: The domain that passkeys are registered for.
webAuthnConfiguration.userVerification: "Whether the device must verify its user: required or preferred."
deviceConfiguration: Has the pool remember devices.
deviceConfiguration.challengeRequiredOnNewDevice: A remembered device stands in for the second factor.
deviceConfiguration.deviceOnlyRememberedOnUserPrompt: A device is remembered only if its user asks.
userPoolAddOns: Threat protection, which needs the plan PLUS.
userPoolAddOns.advancedSecurityMode: OFF, AUDIT or ENFORCED.
userPoolAddOns.advancedSecurityAdditionalFlows: The same for other ways to sign in.
userPoolAddOns.advancedSecurityAdditionalFlows.customAuthMode: AUDIT or ENFORCED, for custom challenges.
accountRecoverySetting: How a user who forgot the password gets a new one.
accountRecoverySetting.recoveryMechanism: One or two ways.
accountRecoverySetting.recoveryMechanism.name: verified_email, verified_phone_number or admin_only.
accountRecoverySetting.recoveryMechanism.priority: 1 is tried first.
adminCreateUserConfig: Users that an administrator makes.
adminCreateUserConfig.allowAdminCreateUserOnly: Nobody can sign up by themselves.
adminCreateUserConfig.inviteMessageTemplate: "The invitation, with {username} and {####} for the name and password."
adminCreateUserConfig.inviteMessageTemplate.emailMessage: The body of the email.
adminCreateUserConfig.inviteMessageTemplate.emailSubject: Its subject line.
adminCreateUserConfig.inviteMessageTemplate.smsMessage: The text message.
autoVerifiedAttributes: Which of email and phone_number Cognito verifies at sign-up.
userAttributeUpdateSettings: What happens when a user changes an address or number.
userAttributeUpdateSettings.attributesRequireVerificationBeforeUpdate: These keep their old value until the new one is verified.
verificationMessageTemplate: The messages that verify an address or number.
verificationMessageTemplate.defaultEmailOption: CONFIRM_WITH_CODE or CONFIRM_WITH_LINK.
verificationMessageTemplate.emailMessage: The body of an email with a code.
verificationMessageTemplate.emailSubject: Its subject line.
verificationMessageTemplate.emailMessageByLink: The body of an email with a link.
verificationMessageTemplate.emailSubjectByLink: Its subject line.
verificationMessageTemplate.smsMessage: The text message.
emailVerificationMessage: Another name for verificationMessageTemplate.emailMessage.
emailVerificationSubject: Another name for verificationMessageTemplate.emailSubject.
smsVerificationMessage: Another name for verificationMessageTemplate.smsMessage.
emailConfiguration: How email is sent.
emailConfiguration.emailSendingAccount: COGNITO_DEFAULT, or DEVELOPER for this account's SES.
emailConfiguration.sourceArn: The SES identity that sends it.
emailConfiguration.configurationSet: An SES configuration set.
emailConfiguration.fromEmailAddress: The sender that users see.
emailConfiguration.replyToEmailAddress: Where replies go.
smsConfiguration: How text messages are sent.
smsConfiguration.snsCallerArn: The role that Cognito publishes to SNS with.
smsConfiguration.externalId: The external id that the role's trust policy asks for.
smsConfiguration.snsRegion: The region of SNS.
lambdaConfig: Functions that Cognito calls, by ARN.
lambdaConfig.preSignUp: Before a sign-up is accepted.
lambdaConfig.postConfirmation: Once a user is confirmed.
lambdaConfig.preAuthentication: Before a sign-in.
lambdaConfig.postAuthentication: After a sign-in.
lambdaConfig.defineAuthChallenge: Chooses the next custom challenge.
lambdaConfig.createAuthChallenge: Makes that challenge.
lambdaConfig.verifyAuthChallengeResponse: Judges the answer.
lambdaConfig.customMessage: Words a message before it is sent.
lambdaConfig.userMigration: Looks an unknown user up elsewhere.
lambdaConfig.preTokenGeneration: Edits a token's claims. Another name for preTokenGenerationConfig.lambdaArn.
lambdaConfig.preTokenGenerationConfig: Edits a token's claims, with a choice of event.
lambdaConfig.preTokenGenerationConfig.lambdaArn: The function.
lambdaConfig.preTokenGenerationConfig.lambdaVersion: The version of its event, such as V2_0.
lambdaConfig.customEmailSender: Sends email in Cognito's place.
lambdaConfig.customEmailSender.lambdaArn: The function.
lambdaConfig.customEmailSender.lambdaVersion: The version of its event, V1_0.
lambdaConfig.customSmsSender: Sends text messages in Cognito's place.
lambdaConfig.customSmsSender.lambdaArn: The function.
lambdaConfig.customSmsSender.lambdaVersion: The version of its event, V1_0.
lambdaConfig.kmsKeyId: The ARN of the key that encrypts the codes which those two senders get.
endpoint: The issuer of its tokens, without https://.
