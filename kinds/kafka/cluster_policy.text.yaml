clusterArn: The cluster that the policy guards, provisioned or serverless.
currentVersion: Changes with each new policy.
