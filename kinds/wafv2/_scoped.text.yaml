name: Its name, which no other in its scope and region has. By default it is made from the object's UID.
scope: CLOUDFRONT for distributions, which needs the region us-east-1, or REGIONAL for everything else.
description: What it is for.
lockToken: The version of its configuration.
arn: Its ARN.
