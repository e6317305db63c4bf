# What the three kinds of instance share. An instance can be renamed, so calls take the identifier that it has now.
like: database
identity: { family: instance }
this: { DBInstanceIdentifier: "{raw.DBInstanceIdentifier}" }
create: { call: CreateDBInstance, with: { DBInstanceIdentifier: null }, shape: shape_instance,
    taken: DBInstanceAlreadyExists }
beforeCreate:
  - { if: want.engine = neptune|docdb, refuse: "the engine {want.engine} has kinds of its own, outside rds" }
# An object that is bound to another service's instance keeps it: earlier releases made and adopted those.
read: { call: DescribeDBInstances, where: bound or not item.Engine = neptune|docdb }
states: { at: DBInstanceStatus }
import: DescribeDBInstances
delete: { call: DeleteDBInstance, gone: DBInstanceNotFound }
calls: { modifyNow: ModifyDBInstance, modifyLater: ModifyDBInstance }
