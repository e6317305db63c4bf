kind: SubnetGroup
about: The subnets that a DocumentDB cluster may be placed in. It is named by the external name.
like: rds/subnet_group
# The list has names in lower case.
read: { with: { DBSubnetGroupName: null }, match: DBSubnetGroupName, if: "not id = *[A-Z]*",
    instead: DescribeDBSubnetGroups }
# A subnet group has no engine, so only its use tells that it is DocumentDB's.
import: { call: DescribeDBClusters, at: "", only: item.Engine = docdb and not item.DBSubnetGroup = default,
    name: "{item.DBSubnetGroup}" }
