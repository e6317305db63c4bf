apiVersion: cognitoidp.aws.upbound.io/v1beta2
kind: UserPool
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
---
needs:
  texter: iam/role
changes:
  - { name: renamed, userPoolTier: PLUS, autoVerifiedAttributes: [email] }
  - accountRecoverySetting: { recoveryMechanism: [{ name: verified_email, priority: 1 }] }
    passwordPolicy: { minimumLength: 12, temporaryPasswordValidityDays: 3 }
    signInPolicy: { allowedFirstAuthFactors: [PASSWORD, WEB_AUTHN] }
    smsConfiguration: { snsCallerArn: "${texter.arn}", externalId: texts, snsRegion: us-west-2 }
    smsAuthenticationMessage: "Your code is {####}"
  - { emailVerificationMessage: "Enter {####}", emailVerificationSubject: Code, smsVerificationMessage: "Type {####}" }
  - emailVerificationMessage: null
    emailVerificationSubject: null
    smsVerificationMessage: null
    verificationMessageTemplate: { emailMessage: "Use {####}", emailSubject: Verify, smsMessage: "Use {####}",
        emailMessageByLink: "Click {##here##}", emailSubjectByLink: Link }
  - schema:
      - { name: team, attributeDataType: String, mutable: true, required: false, developerOnlyAttribute: false,
          stringAttributeConstraints: { minLength: "1", maxLength: "20" } }
      - { name: level, attributeDataType: Number, numberAttributeConstraints: { minValue: "1", maxValue: "9" } }
drifts:
  - passwordPolicy: { minimumLength: 6 }
immutable: { usernameConfiguration: { caseSensitive: true } }
start: { usernameConfiguration: { caseSensitive: false } }
samples:
  - values: { deletionProtection: ACTIVE }
  - beside: { adminCreateUserConfig: { inviteMessageTemplate: { emailSubject: Hello } } }
    values: { adminCreateUserConfig: { allowAdminCreateUserOnly: true } }
  - beside: { emailConfiguration: { replyToEmailAddress: c@example.com } }
    values: { emailConfiguration: { emailSendingAccount: DEVELOPER } }
  - beside: { adminCreateUserConfig: { allowAdminCreateUserOnly: false }, passwordPolicy: { minimumLength: 8 },
        emailConfiguration: { emailSendingAccount: COGNITO_DEFAULT },
            verificationMessageTemplate: { emailSubject: Code } }
    values:
      adminCreateUserConfig: {
          inviteMessageTemplate: { emailMessage: "Hello {username}, use {####}", emailSubject: Welcome,
              smsMessage: "Hello {username}, use {####}" } }
      emailConfiguration: { configurationSet: mail, fromEmailAddress: a@example.com,
          replyToEmailAddress: b@example.com, sourceArn: "arn:aws:ses:us-east-1:123456789012:identity/example.com" }
      passwordPolicy: { passwordHistorySize: 3, requireLowercase: true, requireNumbers: true, requireSymbols: true,
          requireUppercase: true }
      userAttributeUpdateSettings: { attributesRequireVerificationBeforeUpdate: [email] }
      verificationMessageTemplate: { defaultEmailOption: CONFIRM_WITH_LINK }
  - together: true
    beside: { userPoolTier: PLUS }
    values:
      deviceConfiguration: { challengeRequiredOnNewDevice: true, deviceOnlyRememberedOnUserPrompt: true }
      userPoolAddOns: { advancedSecurityMode: AUDIT, advancedSecurityAdditionalFlows: { customAuthMode: AUDIT } }
      lambdaConfig:
        preSignUp: &hook arn:aws:lambda:us-east-1:123456789012:function:hook
        postConfirmation: *hook
        preAuthentication: *hook
        postAuthentication: *hook
        defineAuthChallenge: *hook
        createAuthChallenge: *hook
        verifyAuthChallengeResponse: *hook
        customMessage: *hook
        userMigration: *hook
        preTokenGenerationConfig: { lambdaArn: *hook, lambdaVersion: V2_0 }
        customEmailSender: { lambdaArn: *hook, lambdaVersion: V1_0 }
        customSmsSender: { lambdaArn: *hook, lambdaVersion: V1_0 }
        kmsKeyId: arn:aws:kms:us-east-1:123456789012:key/1234abcd-12ab-34cd-56ef-1234567890ab
  - values: { lambdaConfig: { preTokenGeneration: *hook } }
  - together: true
    values:
      mfaConfiguration: OPTIONAL
      softwareTokenMfaConfiguration: { enabled: true }
      emailMfaConfiguration: { subject: Your code, message: "It is {####}" }
      webAuthnConfiguration: { relyingPartyId: example.com, userVerification: required }
skip:
  namesake: Two can exist side by side
