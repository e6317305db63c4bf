accountUrl: The Snowflake account's URL.
user: The user who loads the data.
privateKeySecretRef: The key of a Secret that has that user's private key.
keyPassphraseSecretRef: The key of a Secret that has the private key's passphrase.
database: The database.
schema: The schema.
table: The table.
dataLoadingOption: Whether a record's keys are columns, or the whole record goes into one.
contentColumnName: That one column.
metadataColumnName: The column for where the record came from.
snowflakeRoleConfiguration: A role in place of the user's default one.
snowflakeRoleConfiguration.enabled: Whether it is used.
snowflakeRoleConfiguration.snowflakeRole: Its name.
snowflakeVpcConfiguration: Reaches Snowflake through PrivateLink.
snowflakeVpcConfiguration.privateLinkVpceId: The name of Snowflake's endpoint service.
