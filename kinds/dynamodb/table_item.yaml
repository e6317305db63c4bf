kind: TableItem
about: One item of a table. The external name is TABLE,HASH_VALUE or TABLE,HASH_VALUE,RANGE_VALUE.
# An import lists none, since it would have to scan every table.
is: [part, coexists]
identity: { by: key, derive: item_id, parse: parse_item_id, canonical: canonical_item }
this: { TableName: "{key.tableName}" }
gone: ResourceNotFoundException
create: { call: PutItem, with: { ConditionExpression: attribute_not_exists(#k) }, shape: shape_put_item,
    reads: { table: DescribeTable } }
# The table tells the names and the types of its keys, which the id lacks.
read: { call: GetItem, with: { ConsistentRead: true }, list: null, shape: shape_get_item, pick: pick_item,
    after: { call: DescribeTable, pick: pick_item_table } }
update: { PutItem: { with: { ConditionExpression: attribute_exists(#k) }, shape: shape_put_item, fields: [item] } }
delete: { call: DeleteItem, with: { Key: "{raw.Key}" }, idempotent: true }
onDelete: { destroys: The item is deleted }
prepare: prepare_item
beforeCreate: [check_item_table]
rights: [kms:Decrypt]
key: [tableName, hashKey, rangeKey, hashKeyValue, rangeKeyValue]
needed: [tableName]
immutable: [tableName, hashKey, rangeKey]
notLateInit: [rangeKey]
unset: { clear: [rangeKey] }
fields:
  tableName: { text: "{key.tableName}" }
  hashKey rangeKey: { send: null }
  item: { send: Item, write: write_json, read: read_json, same: same_item, fixed: item_key }
