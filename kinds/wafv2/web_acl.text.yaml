defaultAction: What becomes of a request that no rule decides on. It has allow or block, which may be empty.
defaultAction.allow: The request passes.
defaultAction.block: The request is refused.
tokenDomains: Further domains for which a client's CAPTCHA or challenge token counts.
captchaConfig: For rules that set a CAPTCHA and have no such config themselves.
captchaConfig.immunityTimeProperty: How long a client that has passed is spared the next.
captchaConfig.immunityTimeProperty.immunityTime: In seconds. Without it, 300.
challengeConfig: For rules that set a challenge and have no such config themselves.
challengeConfig.immunityTimeProperty: How long a client that has passed is spared the next.
challengeConfig.immunityTimeProperty.immunityTime: In seconds. Without it, 300.
associationConfig: Settings for each type of resource that it protects.
associationConfig.requestBody: How much of a request's body the rules see. Several items are read as one.
associationConfig.requestBody.apiGateway: For API Gateway.
associationConfig.requestBody.appRunnerService: For App Runner.
associationConfig.requestBody.cloudfront: For CloudFront.
associationConfig.requestBody.cognitoUserPool: For Cognito.
associationConfig.requestBody.verifiedAccessInstance: For Verified Access.
dataProtectionConfig: What is hidden in logs and samples.
dataProtectionConfig.dataProtection: The parts of requests that are hidden.
dataProtectionConfig.dataProtection.field: The part.
dataProtectionConfig.dataProtection.field.fieldType: SINGLE_HEADER, SINGLE_COOKIE, SINGLE_QUERY_ARGUMENT, QUERY_STRING or BODY.
dataProtectionConfig.dataProtection.field.fieldKeys: The names of the headers, cookies or arguments. By default, all.
dataProtectionConfig.dataProtection.action: SUBSTITUTION or HASH.
dataProtectionConfig.dataProtection.excludeRuleMatchDetails: Whether the details of a rule's match are left as they are.
dataProtectionConfig.dataProtection.excludeRateBasedDetails: Whether the details of rate-based rules are left as they are.
capacity: The capacity units that its rules use.
applicationIntegrationUrl: Where client SDKs get their tokens, if a rule needs that.
