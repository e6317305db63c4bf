kind: ProxyDefaultTargetGroup
about: The settings of a proxy's pool. The external name is the proxy's. Deleting the object leaves them as they are.
is: [disposable, coexists]
identity: { by: key, form: "{dbProxyName}" }
this: { DBProxyName: "{id}", TargetGroupName: default }
create: { id: "{want.dbProxyName}" }
read: { call: DescribeDBProxyTargetGroups, gone: DBProxyNotFoundFault }
states: { at: Status, busy: [creating, modifying], unready: creating }
import: { call: DescribeDBProxies, at: DBProxyName }
update: { ModifyDBProxyTargetGroup: { together: true, fields: [connectionPoolConfig] } }
keyFields: { needed: true, immutable: true }
notLateInit: [connectionPoolConfig]
unset: { clear: [connectionPoolConfig] }
fields:
  arn: { from: TargetGroupArn }
  name: { from: TargetGroupName }
  connectionPoolConfig.connectionBorrowTimeout: { cleared: 120 }
  connectionPoolConfig.maxConnectionsPercent: { cleared: 100 }
  connectionPoolConfig.maxIdleConnectionsPercent: { cleared: 50 }
