apiVersion: rds.aws.upbound.io/v1beta1
kind: OptionGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engineName: mysql
    majorEngineVersion: "8.0"
    option:
      - optionName: MARIADB_AUDIT_PLUGIN
        optionSettings: [{ name: SERVER_AUDIT_FILE_ROTATIONS, value: "20" }]
---
changes:
  - option: [{ optionName: MARIADB_AUDIT_PLUGIN, optionSettings: [{ name: SERVER_AUDIT_EVENTS, value: CONNECT }] }]
  - option:
      - { optionName: MEMCACHED, port: 11212, version: "1", vpcSecurityGroupMemberships: [sg-1],
          dbSecurityGroupMemberships: [apps] }
drifts:
  - option: [{ optionName: MARIADB_AUDIT_PLUGIN }]
immutable: { majorEngineVersion: "5.7" }
samples:
  - values:
      option: [{ optionName: MARIADB_AUDIT_PLUGIN, optionSettings: [{ name: SERVER_AUDIT_EVENTS, value: CONNECT }] }]
