apiVersion: opensearch.aws.upbound.io/v1beta2
kind: Domain
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainName: example
    engineVersion: OpenSearch_2.17
    clusterConfig: { instanceType: r6g.large.search, instanceCount: 1 }
    ebsOptions: { ebsEnabled: true, volumeType: gp3, volumeSize: 10 }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: search-master }
stringData: { value: the-first-Pa55word }
---
needs:
  slow: cloudwatchlogs/group
  subnet: ec2/subnet
  nearby: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24 } }
  clients: ec2/security_group
importName: example
changes:
  - { engineVersion: OpenSearch_2.19, ipAddressType: dualstack,
      advancedOptions: { indices.fielddata.cache.size: "20" } }
  - clusterConfig: { instanceType: r6g.xlarge.search, instanceCount: 3, dedicatedMasterEnabled: true,
        dedicatedMasterCount: 3, dedicatedMasterType: m6g.large.search, warmEnabled: true, warmCount: 2,
        warmType: ultrawarm1.medium.search, coldStorageOptions: { enabled: true }, zoneAwarenessEnabled: true,
        zoneAwarenessConfig: { availabilityZoneCount: 3 },
        nodeOptions: [{ nodeType: coordinator, nodeConfig: { enabled: true, type: m6g.large.search, count: 3 } }] }
    ebsOptions: { volumeSize: 20, iops: 4000, throughput: 250 }
  - ebsOptions: { volumeType: gp2, iops: null, throughput: null }
  - encryptAtRest: { enabled: true }
    nodeToNodeEncryption: { enabled: true }
    domainEndpointOptions: { enforceHttps: true, tlsSecurityPolicy: Policy-Min-TLS-1-2-PFS-2023-10,
        customEndpointEnabled: true, customEndpoint: search.example.com,
        customEndpointCertificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/search" }
  - advancedSecurityOptions:
      enabled: true
      anonymousAuthEnabled: true
      internalUserDatabaseEnabled: true
      masterUserOptions: { masterUserName: admin,
          masterUserPasswordSecretRef: { namespace: default, name: search-master, key: value } }
      jwtOptions: { enabled: true, publicKey: KEY, jwksUrl: "https://example.com/keys", rolesKey: roles,
          subjectKey: sub }
  - advancedSecurityOptions: { masterUserOptions: { masterUserName: root } }
  - aimlOptions: { naturalLanguageQueryGenerationOptions: { desiredState: ENABLED }, s3VectorsEngine: { enabled: true },
        serverlessVectorAcceleration: { enabled: true } }
    autoTuneOptions: { desiredState: ENABLED, rollbackOnDisable: DEFAULT_ROLLBACK }
    cognitoOptions: { enabled: true, userPoolId: us-east-1_abc, identityPoolId: "us-east-1:0123",
        roleArn: "arn:aws:iam::123456789012:role/dashboards" }
    deploymentStrategyOptions: { deploymentStrategy: CapacityOptimized }
    offPeakWindowOptions: { enabled: true, offPeakWindow: { windowStartTime: { hours: 2, minutes: 30 } } }
    snapshotOptions: { automatedSnapshotStartHour: 3 }
    softwareUpdateOptions: { autoSoftwareUpdateEnabled: true }
drifts:
  - clusterConfig: { instanceCount: 6 }
immutable: { domainName: other }
samples:
  - together: true
    values:
      logPublishingOptions: [{ logType: INDEX_SLOW_LOGS, cloudwatchLogGroupArn: "${slow.arn}", enabled: true }]
      identityCenterOptions: { enabledApiAccess: true, rolesKey: GroupId, subjectKey: UserId,
          identityCenterInstanceArn: "arn:aws:sso:::instance/ssoins-0123456789abcdef" }
  - beside:
      advancedSecurityOptions: { enabled: true }
      autoTuneOptions: { desiredState: ENABLED }
      cognitoOptions: { userPoolId: us-east-1_abc }
      domainEndpointOptions: { tlsSecurityPolicy: Policy-Min-TLS-1-2-2019-07 }
    values:
      advancedSecurityOptions: { internalUserDatabaseEnabled: true }
      autoTuneOptions:
        useOffPeakWindow: true
        maintenanceSchedule:
          - { startAt: "2030-01-01T02:00:00Z", cronExpressionForRecurrence: "cron(0 2 ? * 1 *)",
              duration: { value: 2, unit: HOURS } }
      clusterConfig: { dedicatedMasterEnabled: true, multiAzWithStandbyEnabled: true, warmEnabled: true,
          zoneAwarenessEnabled: true }
      cognitoOptions: { enabled: true }
      domainEndpointOptions: { customEndpointEnabled: true, enforceHttps: false }
  - made: { vpcOptions: { subnetIds: ["${subnet.id}"] }, ebsOptions: { ebsEnabled: false, volumeType: null,
      volumeSize: null } }
    values: { vpcOptions: { subnetIds: ["${nearby.id}"], securityGroupIds: ["${clients.id}"] },
        ebsOptions: { ebsEnabled: true } }
    kept: [vpcOptions, vpcOptions.subnetIds]
notShown:
  advancedSecurityOptions.masterUserOptions: AWS does not return it
notCleared:
  vpcOptions vpcOptions.subnetIds: Only a new domain can leave its VPC
notChanged:
  advancedSecurityOptions.masterUserOptions.masterUserArn: It excludes the name, as in test_opensearch.py
