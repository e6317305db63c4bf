statementId: The statement's id. By default it is made from statementIdPrefix, or else the object's name.
statementIdPrefix: What a made-up id starts with. Only the create looks at it.
action: What is allowed, such as lambda:InvokeFunction.
principal: "To whom: a service such as s3.amazonaws.com, an account, the ARN of a role or a user, or * for everyone."
sourceArn: Only on behalf of this resource, such as a bucket or a rule. It may have wildcards.
sourceAccount: Only on behalf of this account's resources.
principalOrgId: Only for the accounts of this organization.
eventSourceToken: The token that an Alexa skill must give.
functionUrlAuthType: Only through a function URL with this authorization type.
invokedViaFunctionUrl: Only through a function URL.
