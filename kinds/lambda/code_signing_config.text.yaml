allowedPublishers: Who may sign.
allowedPublishers.signingProfileVersionArns: Up to 20 versions of AWS Signer's profiles.
policies: What happens to other code.
policies.untrustedArtifactOnDeployment: Enforce refuses it, and Warn only logs it.
description: What the configuration is for.
arn: The configuration's ARN.
configId: The last part of that.
lastModified: When it last changed.
