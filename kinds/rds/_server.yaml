# What the three kinds of instance share. An instance can be renamed, so calls take the identifier that it has now.
like: database
identity: { family: instance }
this: { DBInstanceIdentifier: "{raw.DBInstanceIdentifier}" }
create: { call: CreateDBInstance, with: { DBInstanceIdentifier: null }, shape: shape_instance,
    taken: DBInstanceAlreadyExists }
read: { call: DescribeDBInstances, where: not item.Engine = neptune|docdb }
states: { at: DBInstanceStatus }
import: DescribeDBInstances
delete: { call: DeleteDBInstance, gone: DBInstanceNotFound }
calls: { modifyNow: ModifyDBInstance, modifyLater: ModifyDBInstance }
