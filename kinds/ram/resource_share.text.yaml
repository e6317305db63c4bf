name: The share's name, which need not be unique.
allowExternalPrincipals: Lets accounts outside the organization join. It is off unless set.
permissionArns: What principals may do, with one permission for a type of resource. Other types get RAM's default.
resourceShareConfiguration: Settings that only a create takes.
resourceShareConfiguration.retainSharingOnAccountLeaveOrganization: An account that leaves the organization keeps its
  access.
id: The share's ARN.
