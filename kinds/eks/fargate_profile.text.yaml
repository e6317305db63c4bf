podExecutionRoleArn: The IAM role with which Fargate joins the cluster and pulls images.
selector: The pods that it takes. One selector must match.
selector.namespace: Their namespace, in which * and ? are wildcards.
selector.labels: Labels that they must all have.
subnetIds: The private subnets that the pods run in; by default the cluster's.
arn: The profile's ARN.
status: Its state.
