kind: Proxy
about: Pools the connections to a database. It is named by the external name.
like: proxy
identity: { at: DBProxyName, serial: DBProxyArn }
this: { DBProxyName: "{id}", ResourceName: "{raw.DBProxyArn}" }
create: { call: CreateDBProxy, taken: DBProxyAlreadyExistsFault }
read: { call: DescribeDBProxies, with: { DBProxyName: null }, match: DBProxyName }
import: DescribeDBProxies
delete: { call: DeleteDBProxy, gone: DBProxyNotFoundFault }
onDelete: noData
update:
  ModifyDBProxy: { together: true,
      fields: [auth, defaultAuthScheme, roleArn, requireTls, idleClientTimeout, debugLogging, vpcSecurityGroupIds] }
rights: [iam:PassRole@rds.amazonaws.com, iam:CreateServiceLinkedRole@rds.amazonaws.com]
immutable: [engineFamily, endpointNetworkType, targetConnectionNetworkType]
unordered: [auth]
itemKey: [auth.secretArn]
zeroIsUnset: [idleClientTimeout]
enum: [engineFamily, defaultAuthScheme, endpointNetworkType, targetConnectionNetworkType, auth.authScheme, auth.iamAuth,
  auth.clientPasswordAuthType]
unset:
  clear: [auth, auth.description, auth.username, auth.iamAuth, requireTls, debugLogging]
  aws: [auth.authScheme, auth.clientPasswordAuthType, defaultAuthScheme, idleClientTimeout, endpointNetworkType,
    targetConnectionNetworkType]
fields:
  arn: { from: DBProxyArn }
  roleArn: { needed: true }
  auth.iamAuth: { cleared: DISABLED }
  vpcSecurityGroupIds: { sendUpdate: SecurityGroups }
