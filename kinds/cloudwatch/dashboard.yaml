kind: Dashboard
about: A dashboard. Its name in AWS is the external name, which all regions share.
is: [checkFirst, global]
identity: { by: name }
this: { DashboardName: "{id}" }
gone: [ResourceNotFound, DashboardNotFoundError]
create: PutDashboard
read: GetDashboard
import: { call: ListDashboards, at: DashboardName }
delete: { call: DeleteDashboards, with: { DashboardNames.0: "{id}" } }
onDelete: noData
tags: { ownerOnly: true, from: tags.Tags, read: { call: ListTagsForResource, with: { ResourceARN: "{raw.DashboardArn}" },
    gone: ResourceNotFoundException } }
update: { PutDashboard: [dashboardBody] }
fields:
  dashboardBody: { format: check_document, normal: normal_dashboard }
