# What each kind's example does to a real account. A kind that is not here does not run, and fails a test.
# Each class has examples by service. One that is in several needs consent to each.

# Nothing, or less than a cent for a life. A prerequisite of another class still keeps a kind out.
free:
  amp: alert_manager_definition rule_group_namespace workspace
  apigateway: >-
    api_key client_certificate documentation_part documentation_version gateway_response integration
    integration_response method method_response model request_validator resource rest_api
  cloudfront: >-
    cache_policy field_level_encryption_config field_level_encryption_profile function key_group origin_access_control
    origin_access_identity origin_request_policy public_key response_headers_policy
  cloudwatch: composite_alarm dashboard metric_alarm
  cloudwatchevents: archive bus rule
  cloudwatchlogs: definition group metric_filter stream
  cognitoidp: resource_server user user_group user_in_group user_pool user_pool_client
  docdb: cluster_parameter_group subnet_group
  ec2: >-
    classic_security_group egress_only_internet_gateway internet_gateway key_pair
    main_route_table_association managed_prefix_list managed_prefix_list_entry network_acl network_acl_rule
    network_interface network_interface_sg_attachment placement_group route route_table route_table_association
    security_group security_group_egress_rule security_group_ingress_rule security_group_rule subnet
    subnet_cidr_reservation traffic_mirror_filter traffic_mirror_filter_rule vpc vpc_dhcp_options
    vpc_dhcp_options_association vpc_ipv4_cidr_block_association vpc_ipv6_cidr_block_association vpn_gateway
    vpn_gateway_attachment vpn_gateway_route_propagation
  ecr: lifecycle_policy repository repository_policy
  efs: access_point file_system file_system_policy mount_target
  elasticache: parameter_group subnet_group user user_group
  elbv2: lb_target_group lb_target_group_attachment
  iam: >-
    access_key classic_policy group group_membership group_policy_attachment instance_profile policy role role_policy
    role_policy_attachment user user_group_membership user_login_profile user_policy_attachment virtual_mfa_device
  kafka: configuration
  mq: configuration
  rds: cluster_parameter_group option_group parameter_group subnet_group
  route53: resolver_config traffic_policy
  s3: >-
    bucket bucket_abac bucket_accelerate_configuration bucket_analytics_configuration bucket_cors_configuration
    bucket_intelligent_tiering_configuration bucket_inventory bucket_lifecycle_configuration bucket_logging
    bucket_metric bucket_object_lock_configuration bucket_policy bucket_request_payment_configuration
    bucket_server_side_encryption_configuration bucket_versioning
  scheduler: schedule_group
  secretsmanager: secret secret_policy secret_version
  servicediscovery: http_namespace
  sfn: activity
  sns: topic topic_policy
  sqs: queue queue_policy queue_redrive_allow_policy queue_redrive_policy
  ssm: activation document maintenance_window maintenance_window_target parameter patch_baseline patch_group
  wafv2: ip_set regex_pattern_set

# Billed by the hour, by the month or for each resource.
costly:
  dynamodb: contributor_insights table table_item
  ec2: >-
    ebs_snapshot ebs_volume eip nat_gateway transit_gateway transit_gateway_policy_table
    transit_gateway_prefix_list_reference transit_gateway_route transit_gateway_route_table
    transit_gateway_route_table_association transit_gateway_route_table_propagation transit_gateway_vpc_attachment
    vpc_endpoint vpc_endpoint_route_table_association vpc_endpoint_security_group_association
    vpc_endpoint_subnet_association
  elbv2: lb
  kinesis: stream stream_consumer
  kms: alias ciphertext key
  route53resolver: endpoint
  wafv2: rule_group web_acl

# Can be reached from the internet while it is there.
public:
  apigateway: deployment
  apigatewayv2: api deployment integration integration_response model route route_response
  ec2: eip nat_gateway
  s3: bucket_website_configuration

# AWS keeps something after the delete: a key for its waiting period, an inactive record, a backup, an interface.
lasting:
  apigatewayv2: vpc_link
  dynamodb: table
  ec2: customer_gateway
  ecs: cluster cluster_capacity_providers task_definition
  kms: alias ciphertext key
  ram: resource_share

# No flag makes these run. Each key follows the word "It".
never:
  changes a setting of the whole account or region:
    apigateway: account
    cloudwatchlogs: account_policy resource_policy
    ec2: >-
      availability_zone_group ebs_default_kms_key ebs_encryption_by_default serial_console_access
      spot_datafeed_subscription
    ecr: >-
      pull_through_cache_rule registry_policy registry_scanning_configuration replication_configuration
      repository_creation_template
    ecs: account_setting_default
    iam: account_alias account_password_policy service_linked_role
    s3control: account_public_access_block storage_lens_configuration
    sns: sms_preferences
    ssm: default_patch_baseline resource_data_sync service_setting
  needs API Gateway's logging role, a setting of the whole account:
    apigateway: method_settings stage usage_plan usage_plan_key
  takes over a default resource:
    ec2: default_network_acl default_route_table default_security_group default_subnet default_vpc default_vpc_dhcp_options
  would act on the account's own machines, or take their addresses into an IPAM:
    ec2: vpc_ipam vpc_ipam_pool vpc_ipam_pool_cidr vpc_ipam_pool_cidr_allocation vpc_ipam_scope
    ssm: association maintenance_window_task
  buys or reserves capacity:
    ec2: capacity_block_reservation capacity_reservation host
  gives another account, an outside identity or everybody access:
    apigateway: rest_api_policy
    cloudwatchevents: bus_policy permission
    cloudwatchlogs: destination_policy
    dynamodb: resource_policy
    ec2: >-
      ami_launch_permission snapshot_create_volume_permission transit_gateway_vpc_attachment_accepter
      vpc_endpoint_service_allowed_principal
    iam: open_id_connect_provider saml_provider
    lambda: layer_version_permission
    ram: principal_association resource_association resource_share_accepter
    s3: bucket_acl bucket_public_access_block
  makes resources in a second region:
    dynamodb: global_table table_replica
    ec2: >-
      transit_gateway_peering_attachment transit_gateway_peering_attachment_accepter vpc_peering_connection
      vpc_peering_connection_accepter vpc_peering_connection_options
    efs: replication_configuration
    elasticache: global_replication_group
    kms: replica_external_key replica_key
    rds: db_instance_automated_backups_replication db_snapshot_copy
    s3control: multi_region_access_point multi_region_access_point_policy
  leaves backups or a vault that no ledger would have:
    efs: backup_policy
  needs a domain, or a certificate or key that only the rig accepts:
    acm: certificate certificate_validation
    apigateway: base_path_mapping domain_name
    apigatewayv2: api_mapping authorizer domain_name
    cloudfront: distribution monitoring_subscription
    cloudwatchevents: api_destination connection
    cognitoidp: identity_provider risk_configuration user_pool_domain user_pool_ui_customization
    elbv2: lb_listener lb_listener_certificate lb_listener_rule lb_trust_store
    iam: server_certificate signing_certificate user_ssh_key
    kms: external_key
    route53: >-
      health_check hosted_zone_dnssec query_log record traffic_policy_instance vpc_association_authorization zone
      zone_association
    route53resolver: rule rule_association
    servicediscovery: private_dns_namespace public_dns_namespace servicediscovery_service
    sns: platform_application
  needs an image, code or a zone that only the rig has:
    autoscaling: attachment autoscaling_group group_tag launch_configuration lifecycle_hook notification policy schedule
    ec2: >-
      ami ami_copy carrier_gateway ebs_snapshot_import eip_association fleet instance instance_state
      network_interface_attachment spot_fleet_request spot_instance_request volume_attachment
    lambda: >-
      alias event_source_mapping function function_event_invoke_config function_url invocation layer_version permission
      provisioned_concurrency_config runtime_management_config
    s3: directory_bucket
  names a role, a target or another resource that only the rig has:
    amp: scraper
    apigateway: authorizer
    appautoscaling: policy scheduled_action target
    cloudfront: realtime_log_config vpc_origin
    cloudwatch: metric_stream
    cloudwatchevents: target
    cloudwatchlogs: destination subscription_filter
    docdb: event_subscription
    dynamodb: kinesis_streaming_destination
    ec2: network_insights_analysis network_insights_path vpc_endpoint_connection_notification
    ecs: capacity_provider
    firehose: delivery_stream
    kms: grant
    lambda: code_signing_config
    pipes: pipe
    rds: event_subscription
    route53resolver: query_log_config query_log_config_association
    s3: bucket_notification bucket_replication_configuration
    scheduler: schedule
    secretsmanager: secret_rotation
    sfn: state_machine
    sns: topic_subscription
    wafv2: web_acl_association web_acl_logging_configuration web_acl_rule_group_association
  needs a call of the test's own, which the ledger cannot undo:
    dynamodb: tag
    ec2: flow_log tag
    ecs: ecs_service
    s3: bucket_object bucket_ownership_controls object object_copy
    s3control: access_point_policy object_lambda_access_point object_lambda_access_point_policy
  has an example that is not adapted to a real account yet:
    apigateway: vpc_link
    apigatewayv2: stage
    docdb: cluster cluster_instance cluster_snapshot global_cluster
    ec2: >-
      ebs_snapshot_copy launch_template transit_gateway_connect transit_gateway_connect_peer transit_gateway_multicast_domain
      transit_gateway_multicast_domain_association transit_gateway_multicast_group_member
      transit_gateway_multicast_group_source vpc_endpoint_connection_accepter vpc_endpoint_service vpn_connection
      vpn_connection_route
    eks: >-
      access_entry access_policy_association addon capability cluster cluster_auth fargate_profile
      identity_provider_config node_group pod_identity_association
    elasticache: cluster replication_group serverless_cache
    iam: service_specific_credential
    kafka: >-
      cluster cluster_policy replicator scram_secret_association serverless_cluster single_scram_secret_association
      vpc_connection
    mq: broker user
    opensearch: domain domain_policy domain_saml_options
    rds: >-
      classic_rds_instance cluster cluster_activity_stream cluster_endpoint cluster_instance cluster_role_association
      cluster_snapshot global_cluster instance instance_role_association instance_state proxy
      proxy_default_target_group proxy_endpoint proxy_target snapshot
    route53: delegation_set
    route53resolver: dnssec_config
    s3control: access_point

# with      A patch of the example's forProvider, wherever it is used.
# names     Words that get the life's mark wherever they stand. The field `name`, and "other", always do.
# omit      A reason, and a pattern for the patches of the script that it keeps out.
# optional  Needs that the life can do without, though no patch mentions them.
# skip      Further steps that it cannot take, each with the reason.
adjust:
  apigateway/api_key: { omit: { is for AWS Marketplace: customerId, builds on one that is left out: '"enabled": true' } }
  cloudfront/function: { skip: &encoded { rotate: "The value is sent encoded, so the runner cannot see it go" } }
  cloudwatch/composite_alarm: { names: errors deploying }
  cloudwatchevents/rule: { omit: { would match the account's own events: CLOUDTRAIL, builds on one that is left out: '"state"' } }
  cloudwatchlogs/group: { omit: { builds on one that is left out: '"kmsKeyId": ""' } }
  cognitoidp/user_in_group: { names: grace }
  cognitoidp/user_pool: { omit: { would send texts or mail: "smsConfiguration|emailConfiguration|[mM]faConfiguration" } }
  cognitoidp/user_pool_client: { omit: { names a resource that only the rig has: analyticsConfiguration } }
  dynamodb/table: { omit: { is billed once for each unit: 'warmThroughput": \{', needs a backup: "restore|importTable" } }
  ec2/ebs_snapshot: { omit: { is billed for 90 days and takes days: storageTier } }
  ec2/key_pair: { names: example }
  ec2/route: { optional: address, omit: { needs a transit gateway: transitGatewayId } }
  ec2/subnet: { omit: { needs an Outpost: Lni|CustomerOwned } }
  ecs/task_definition: { names: web }
  efs/file_system:
    names: shared-files other-files
    omit: { costs money and cannot be changed for a day: '"provisioned"|InMibps": \d' }
  elasticache/user: { names: example }
  elasticache/user_group: { names: reader writer everybody }
  elbv2/lb: { omit: { names a bucket that only the rig has: '[lL]ogs"' } }
  iam/classic_policy: { omit: { grants rights to the account's own data: 's3:\*' } }
  iam/group_membership: { names: second third writers }
  iam/policy: { omit: { grants rights to the account's own data: 's3:\*' } }
  iam/role_policy: { omit: { grants rights to the account's own data: 's3:\*' } }
  iam/user_group_membership: { names: readers writers }
  iam/virtual_mfa_device: { names: phone tablet }
  kinesis/stream: { omit: { commits the account to a minimum: warmThroughput } }
  kms/ciphertext: { skip: *encoded }
  rds/cluster_parameter_group: { omit: { has parameters that only the rig has: auto_explain.p00 } }
  rds/parameter_group: { omit: { has parameters that only the rig has: auto_explain.p00 } }
  s3/bucket: { names: assets }
  s3/bucket_logging: { omit: { needs ACLs: targetGrant } }
  s3/bucket_server_side_encryption_configuration:
    with: { rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "aws:kms" }, bucketKeyEnabled: false }] }
  ssm/patch_group: { names: web }
