kind: ProxyTarget
about: The database behind a proxy. The external name is the proxy, the target group, RDS_INSTANCE or TRACKED_CLUSTER,
  and the database's identifier, joined by slashes.
# A proxy has one database, so the old one goes before the new.
like: member
identity: { by: key, derive: target_id, parse: parse_target_id }
this: { DBProxyName: "{key.dbProxyName}", TargetGroupName: "{key.targetGroupName}",
    DBInstanceIdentifiers.0: "{key.dbInstanceIdentifier?}", DBClusterIdentifiers.0: "{key.dbClusterIdentifier?}" }
gone: &gone [DBProxyNotFoundFault, DBProxyTargetGroupNotFoundFault, DBProxyTargetNotFoundFault]
create: { call: RegisterDBProxyTargets, taken: DBProxyTargetAlreadyRegisteredFault }
# A cluster's instances are listed too, and come and go with it.
read: { call: DescribeDBProxyTargets,
    where: "item.Type = TRACKED_CLUSTER and item.RdsResourceId = {key.dbClusterIdentifier} or
      item.Type = RDS_INSTANCE and item.RdsResourceId = {key.dbInstanceIdentifier}" }
import: { call: DescribeDBProxyTargets, under: Proxy, with: { DBProxyName: "{id}" }, gone: *gone, at: "",
    except: { service: not item.Type = TRACKED_CLUSTER and item.TrackedClusterId },
    name: "{id}/default/{item.Type}/{item.RdsResourceId}" }
delete: DeregisterDBProxyTargets
checks:
  - if: want.dbInstanceIdentifier|want.dbClusterIdentifier = *[A-Z]*
    refuse: the database's identifier must be in lower case
key: [dbProxyName, targetGroupName, dbInstanceIdentifier, dbClusterIdentifier]
oneOf: { database: [dbInstanceIdentifier, dbClusterIdentifier] }
fields:
  dbProxyName: { text: "{key.dbProxyName}" }
  targetGroupName: { text: "{key.targetGroupName}" }
  dbInstanceIdentifier: { text: "{key.dbInstanceIdentifier?}", send: null }
  dbClusterIdentifier: { text: "{key.dbClusterIdentifier?}", send: null }
