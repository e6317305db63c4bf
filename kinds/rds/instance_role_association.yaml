kind: InstanceRoleAssociation
about: A role that an instance may use. The external name is the instance's identifier, a comma and the role's ARN.
like: role_association
identity: { form: "{dbInstanceIdentifier},{roleArn}" }
this: { DBInstanceIdentifier: "{key.dbInstanceIdentifier}" }
gone: [DBInstanceNotFound, DBInstanceRoleNotFound]
create: { call: AddRoleToDBInstance, taken: DBInstanceRoleAlreadyExists }
read: { call: DescribeDBInstances, part: AssociatedRoles.DBInstanceRole }
import: { call: DescribeDBInstances, add: list_roles }
delete: RemoveRoleFromDBInstance
fields: { dbInstanceIdentifier: { text: "{key.dbInstanceIdentifier}", normal: normal_lower } }
