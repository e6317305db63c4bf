engineName: The engine, such as mysql or oracle-ee.
majorEngineVersion: Its major version, such as 8.0 or 19.
optionGroupDescription: What the group is for.
option: The options. Any other is removed, and instances take a change at once.
option.optionName: The option, such as MARIADB_AUDIT_PLUGIN.
option.version: Its version.
option.port: The port that it listens on, if it has one.
option.vpcSecurityGroupMemberships: The security groups of that port.
option.dbSecurityGroupMemberships: The same for EC2-Classic.
option.optionSettings: Its settings. If this is set, the others go back to their defaults.
option.optionSettings.name: The setting's name.
option.optionSettings.value: Its value.
skipDestroy: Leaves the group in AWS when the object is deleted.
