name: The policy's name, which is unique in the account.
document: The rules, as JSON. It is compared with the latest version, whatever its layout.
comment: A note on the latest version.
arn: The policy's ARN.
type: The type of the records that it makes.
version: The latest version.
