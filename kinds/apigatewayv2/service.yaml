iamByMethod: true
with:
  GetApis: &page { maxResults: "500" }
  GetApiMappings: *page
  GetAuthorizers: *page
  GetDeployments: *page
  GetDomainNames: *page
  GetIntegrations: *page
  GetModels: *page
  GetRoutes: *page
  GetStages: *page
  GetVpcLinks: *page
transient:
  - ConflictException
  - BadRequestException: At least one valid route is required
  - BadRequestException: Active stages pointing to this deployment
  - NotFoundException: Unable to find Route by key
