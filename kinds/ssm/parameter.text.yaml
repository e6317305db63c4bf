type: How the value is kept. A SecureString is encrypted with KMS.
valueSecretRef: The Secret key that has the value. It is sent again if it changes,
    or if somebody else writes the parameter.
valueWoSecretRef: The same, but only a change of valueWoVersion or of a setting sends it again.
valueWoVersion: A number to change when that value is to be sent.
insecureValue: The value in the clear, for a parameter that is no SecureString. It shows in the status.
description: A note for people.
allowedPattern: A regular expression that every value must match.
keyId: The KMS key of a SecureString. The default is alias/aws/ssm.
tier: Its size limit and price. A parameter cannot return from Advanced to Standard.
dataType: text, aws:ec2:image or aws:ssm:integration.
overwrite: At false the parameter is never updated. True does not take over a parameter that exists; an external name
    does.
arn: The parameter's ARN. A value in the spec has no effect.
version: The number of the present value.
hasValueWo: Whether the value comes from valueWoSecretRef.
