iamByMethod: true
iamNames:
  CreateRestApi: [POST, PUT]
  PutRestApi: [PUT, UpdateRestApiPolicy]
with:
  GetApiKeys: &page { limit: 500 }
  GetAuthorizers: *page
  GetBasePathMappings: *page
  GetClientCertificates: *page
  GetDeployments: *page
  GetDocumentationParts: *page
  GetDocumentationVersions: *page
  GetDomainNames: *page
  GetModels: *page
  GetRequestValidators: *page
  GetResources: *page
  GetUsagePlanKeys: *page
  GetUsagePlans: *page
  GetVpcLinks: *page
# Most references are to a name in another object's spec, which is there before its resource is.
transient:
  - ConflictException
  - NotFoundException
  - "BadRequestException: Invalid stage identifier"
  - "BadRequestException: Invalid model identifier"
  - "BadRequestException: Invalid mapping expression"
  - "BadRequestException: doesn't contain any methods"
  - "BadRequestException: No integration defined"
  - "BadRequestException: Active stages"
  - "BadRequestException: role ARN does not have required permissions"
  - "BadRequestException: could not successfully write to CloudWatch Logs"
  - "BadRequestException: role ARN must be set in account settings"
