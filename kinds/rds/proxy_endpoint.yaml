kind: ProxyEndpoint
about: A further host name for a proxy, in another VPC or for reading only. It is named by the external name.
like: proxy
identity: { at: DBProxyEndpointName, serial: DBProxyEndpointArn, nameIn: endpoint_name_in }
this: { DBProxyEndpointName: "{id}", ResourceName: "{raw.DBProxyEndpointArn}" }
create: { call: CreateDBProxyEndpoint, taken: DBProxyEndpointAlreadyExistsFault }
# The default endpoint is a part of its Proxy.
read: { call: DescribeDBProxyEndpoints, with: { DBProxyEndpointName: null }, match: DBProxyEndpointName,
    where: not item.IsDefault }
import: { call: DescribeDBProxyEndpoints, at: "", except: { inline: item.IsDefault },
    name: "{item.DBProxyEndpointName}" }
delete: { call: DeleteDBProxyEndpoint, gone: DBProxyEndpointNotFoundFault }
onDelete: noData
update: { ModifyDBProxyEndpoint: [vpcSecurityGroupIds] }
immutable: [dbProxyName, targetRole]
unset: { clear: [targetRole] }
fields:
  id: { text: "{raw.DBProxyName}/{id}" }
  arn: { from: DBProxyEndpointArn }
  dbProxyName: { needed: true }
  targetRole: { enum: true, cleared: READ_WRITE }
