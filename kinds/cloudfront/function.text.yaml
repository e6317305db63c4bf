comment: What it is for.
runtime: The version of CloudFront's JavaScript.
keyValueStoreAssociations: The ARNs of the key value stores that it can read.
codeSecretRef: The source code.
publish: Whether each change goes live. With false it stays in the stage DEVELOPMENT. By default true.
arn: Its ARN.
etag: The version of the stage DEVELOPMENT.
liveStageEtag: The version of the stage LIVE.
status: Whether it is published, and whether a distribution uses it.
