functionVersion: The version that it points at, or $LATEST.
description: What the alias is for.
routingConfig: Sends some invocations to a second version.
routingConfig.additionalVersionWeights: That version's number, and its share from 0 to 1.
arn: The alias's ARN.
invokeArn: What API Gateway calls the alias by.
