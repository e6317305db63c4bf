apiVersion: mq.aws.upbound.io/v1beta2
kind: Broker
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    brokerName: example
    engineType: ActiveMQ
    engineVersion: 5.17.6
    hostInstanceType: mq.t3.micro
    applyImmediately: true
    user:
      - { username: admin, passwordSecretRef: { namespace: default, name: broker-password, key: value } }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: broker-password }
stringData: { value: the-first-Pa55word }
---
needs:
  settings: mq/configuration
  clients: ec2/security_group
changes:
  - { engineVersion: 5.19.1, hostInstanceType: mq.m5.large, autoMinorVersionUpgrade: true, dataReplicationMode: NONE }
  - configuration: { id: "${settings.id}", revision: 2 }
    securityGroups: ["${clients.id}"]
    maintenanceWindowStartTime: { dayOfWeek: MONDAY, timeOfDay: "02:00", timeZone: CET }
  - user: [{ username: app, passwordSecretRef: &password { namespace: default, name: broker-password, key: value } }]
drifts:
  - hostInstanceType: mq.m5.xlarge
immutable: { brokerName: other }
samples:
  - beside: { logs: { general: true } }
    values: { logs: { audit: "true" } }
  - beside: { logs: { audit: "true" } }
    values: { logs: { general: true } }
  - values:
      user: [{ username: admin, passwordSecretRef: *password, consoleAccess: true, groups: [ops],
          replicationUser: true }]
  - values: { resourceShareArns: ["arn:aws:ram:us-east-1:123456789012:resource-share/queues"] }
  - values:
      authenticationStrategy: ldap
      ldapServerMetadata: { hosts: [ldap.example.com], serviceAccountUsername: cn=broker,
          serviceAccountPasswordSecretRef: *password, userBase: ou=users, userSearchMatching: "uid={0}",
          userSearchSubtree: true, userRoleName: memberOf, roleBase: ou=roles, roleSearchMatching: "member={0}",
          roleSearchSubtree: true, roleName: cn }
