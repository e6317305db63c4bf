capabilityName: Its name within the cluster.
type: What EKS runs. A cluster has at most one of each type.
roleArn: The IAM role that it works with.
deletePropagationPolicy: What a delete does with the Kubernetes objects that it manages.
configuration: Settings for its type.
configuration.argoCd: Those of ARGOCD.
configuration.argoCd.namespace: Where Argo CD looks for its objects; by default argocd.
configuration.argoCd.awsIdc: The IAM Identity Center that people sign in through.
configuration.argoCd.awsIdc.idcInstanceArn: The ARN of its instance.
configuration.argoCd.awsIdc.idcRegion: The region of that instance.
configuration.argoCd.awsIdc.idcManagedApplicationArn: The application that EKS has made there.
configuration.argoCd.networkAccess: How the server is reached.
configuration.argoCd.networkAccess.vpceIds: The only VPC endpoints that lead to it. Without any, it is public.
configuration.argoCd.rbacRoleMapping: Who has which of Argo CD's roles.
configuration.argoCd.rbacRoleMapping.role: The role.
configuration.argoCd.rbacRoleMapping.identity: The users and groups that have it.
configuration.argoCd.rbacRoleMapping.identity.id: The id in Identity Center.
configuration.argoCd.rbacRoleMapping.identity.type: Whether that is a user's or a group's.
configuration.argoCd.serverUrl: The address of the web interface and the API.
arn: The capability's ARN.
version: The version that EKS runs.
