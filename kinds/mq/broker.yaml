kind: Broker
about: An ActiveMQ or RabbitMQ broker. Most changes wait for its next reboot.
identity: { by: aws, at: brokerId, pattern: "b-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { broker-id: "{id}", resource-arn: "{raw.brokerArn}" }
gone: NotFoundException
create: { call: CreateBroker, id: "{reply.brokerId}", taken: ConflictException, shape: shape_create,
    with: { publiclyAccessible: false, deploymentMode: SINGLE_INSTANCE } }
read: { call: DescribeBroker, list: null }
reads:
  accounts: { call: DescribeUser, each: users.username, with: { username: "{each}" }, list: null, dispensable: true }
  shared: { call: DescribeSharedResources, list: sharedResources, if: want.resourceShareArns, dispensable: true }
states: { at: brokerState, busy: [CREATION_IN_PROGRESS, REBOOT_IN_PROGRESS], deleting: DELETION_IN_PROGRESS,
    failed: [CREATION_FAILED, CRITICAL_ACTION_REQUIRED], unready: CREATION_IN_PROGRESS,
    reason: actionsRequired.0.actionRequiredInfo }
pending: broker_pending
findByKey: { call: ListBrokers, match: brokerName, value: "{key.brokerName}" }
findByTag: { call: ListBrokers, at: brokerId }
import: { call: ListBrokers }
delete: DeleteBroker
tags: { put: CreateTags, drop: DeleteTags }
update:
  UpdateBroker: [autoMinorVersionUpgrade, maintenanceWindowStartTime, securityGroups]
  staged: { call: UpdateBroker, plan: plan_staged, shape: shape_version, together: true, changedOnly: true,
      fields: [engineVersion, hostInstanceType, configuration, logs, dataReplicationMode] }
  directory: { call: UpdateBroker, plan: plan_staged, together: true, wantedOnly: true,
      fields: [authenticationStrategy, ldapServerMetadata] }
  shares: { call: UpdateBroker, keep: { reshared: true }, fields: [resourceShareArns] }
  users: { plan: plan_users, fields: [user] }
# plan_users sets {name} to the user's.
calls:
  CreateUser: { with: { username: "{name}" } }
  UpdateUser: { with: { username: "{name}" }, idempotent: true }
  DeleteUser: { with: { username: "{name}" }, idempotent: true }
  RebootBroker: { keep: { staged: false, reshared: false } }
afterUpdate: reboot
atOnce: have.applyImmediately
onDelete: { destroys: All its queues and their messages are deleted }
onChange:
  - fields: [engineVersion, hostInstanceType, configuration, logs, dataReplicationMode, authenticationStrategy,
      ldapServerMetadata, resourceShareArns, user]
    window: true
    restarts: The broker reboots
  - { fields: engineVersion, when: version_falls, refused: AWS cannot lower the version }
checks:
  - { if: "want.logs.audit = true and want.engineType = [Rr][Aa]*", refuse: RabbitMQ has no logs.audit }
  - { if: want.logs.audit and not want.logs.audit = true|false, refuse: 'logs.audit is "true" or "false"' }
details: add_details
connection:
  attribute.ldap_server_metadata.0.service_account_password:
      "{want.ldapServerMetadata.serviceAccountPasswordSecretRef?}"
rights: [iam:CreateServiceLinkedRole@mq.amazonaws.com, kms:CreateGrant, kms:DescribeKey, logs:CreateLogGroup,
  ec2:CreateNetworkInterface, ec2:CreateNetworkInterfacePermission, ec2:CreateVpcEndpoint, ec2:CreateTags,
  ec2:DeleteNetworkInterface, ec2:DeleteNetworkInterfacePermission, ec2:DeleteVpcEndpoints, ec2:DetachNetworkInterface,
  ec2:ModifyNetworkInterfaceAttribute, ec2:DescribeInternetGateways, ec2:DescribeNetworkInterfaces,
  ec2:DescribeNetworkInterfacePermissions, ec2:DescribeRouteTables, ec2:DescribeSecurityGroups, ec2:DescribeSubnets,
  ec2:DescribeVpcEndpoints, ec2:DescribeVpcs]
key: [brokerName]
immutable: [brokerName, engineType, deploymentMode, publiclyAccessible, storageType, subnetIds, encryptionOptions,
  dataReplicationPrimaryBrokerArn]
needed: [configuration.id, maintenanceWindowStartTime.dayOfWeek, maintenanceWindowStartTime.timeOfDay,
  ldapServerMetadata.hosts, ldapServerMetadata.roleBase, ldapServerMetadata.roleSearchMatching,
  ldapServerMetadata.serviceAccountUsername, ldapServerMetadata.userBase, ldapServerMetadata.userSearchMatching,
  user.username]
local: [applyImmediately]
unreadable: [dataReplicationPrimaryBrokerArn, resourceShareArns]
whole: [configuration, maintenanceWindowStartTime, ldapServerMetadata, encryptionOptions]
itemKey: [user.username]
unordered: [user]
notLateInit: [user, configuration, maintenanceWindowStartTime, ldapServerMetadata, encryptionOptions, logs,
  dataReplicationMode]
unset:
  clear: [autoMinorVersionUpgrade, deploymentMode, publiclyAccessible, dataReplicationPrimaryBrokerArn, logs.audit,
    logs.general, resourceShareArns, user.consoleAccess, user.groups, user.replicationUser, ldapServerMetadata.roleName,
    ldapServerMetadata.roleSearchSubtree, ldapServerMetadata.userRoleName, ldapServerMetadata.userSearchSubtree]
  aws: [authenticationStrategy, configuration, dataReplicationMode, encryptionOptions, ldapServerMetadata, logs,
    maintenanceWindowStartTime, securityGroups, storageType, subnetIds, user]
fields:
  authenticationStrategy engineType storageType maintenanceWindowStartTime.dayOfWeek: { normal: normal_lower }
  deploymentMode: { cleared: SINGLE_INSTANCE, normal: normal_lower }
  engineVersion: { same: same_version }
  configuration: { from: configurations.current }
  logs.audit: { write: write_switch, otherwise: "false", ignoredIf: "want.engineType = [Rr][Aa]*" }
  # AWS makes a RabbitMQ broker's first user, and knows nothing of its users afterwards.
  user: { send: users, from: accounts, ignoredIf: "have.engineType = [Rr][Aa]*" }
  dataReplicationPrimaryBrokerArn: { anyRegion: true }
  arn: { from: brokerArn }
  instances: { from: brokerInstances }
  sharedResources: { from: shared }
