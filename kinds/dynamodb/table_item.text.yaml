tableName: The table.
hashKey: The name of its partition key.
rangeKey: The name of its sort key, if it has one.
item: 'The whole item in DynamoDB''s JSON, such as {"id": {"S": "a"}}. Other attributes are removed.'
hashKeyValue: The value of the item's partition key.
rangeKeyValue: The value of its sort key.
