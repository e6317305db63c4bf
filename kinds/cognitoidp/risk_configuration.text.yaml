clientId: The one client that it is for. Without it, it is the pool's.
accountTakeoverRiskConfiguration: What a suspicious sign-in leads to.
accountTakeoverRiskConfiguration.actions: The response to each level of risk.
accountTakeoverRiskConfiguration.actions.lowAction: To a low risk.
accountTakeoverRiskConfiguration.actions.mediumAction: To a medium risk.
accountTakeoverRiskConfiguration.actions.highAction: To a high risk.
accountTakeoverRiskConfiguration.notifyConfiguration: The emails that tell a user of it.
accountTakeoverRiskConfiguration.notifyConfiguration.sourceArn: The SES identity that sends them.
accountTakeoverRiskConfiguration.notifyConfiguration.from: The sender that users see.
accountTakeoverRiskConfiguration.notifyConfiguration.replyTo: Where replies go.
accountTakeoverRiskConfiguration.notifyConfiguration.blockEmail: The email for a sign-in that was blocked.
accountTakeoverRiskConfiguration.notifyConfiguration.mfaEmail: The email for one that needed a second factor.
accountTakeoverRiskConfiguration.notifyConfiguration.noActionEmail: The email for one that was let through.
compromisedCredentialsRiskConfiguration: What a password that is known to have leaked leads to.
compromisedCredentialsRiskConfiguration.actions: The response.
compromisedCredentialsRiskConfiguration.actions.eventAction: BLOCK or NO_ACTION.
compromisedCredentialsRiskConfiguration.eventFilter: "When passwords are checked: SIGN_IN, SIGN_UP or PASSWORD_CHANGE."
riskExceptionConfiguration: Addresses whose risk is not assessed.
riskExceptionConfiguration.blockedIpRangeList: CIDR blocks that are always refused.
riskExceptionConfiguration.skippedIpRangeList: CIDR blocks that are always let through.
