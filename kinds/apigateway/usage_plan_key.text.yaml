usagePlanId: The plan's id.
keyId: The key's id.
keyType: API_KEY, which is the only type.
name: The key's name.
value: Always empty. The key's value is in the connection Secret of its APIKey.
