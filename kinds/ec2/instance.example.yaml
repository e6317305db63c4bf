apiVersion: ec2.aws.upbound.io/v1beta2
kind: Instance
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ami: ami-0a3c3a20c09d6f377
    instanceType: t3.small
    subnetIdRef: { name: subnet }
    metadataOptions: { httpTokens: required }
---
needs:
  vpc: { example: ec2/vpc, with: { assignGeneratedIpv6CidrBlock: true } }
  web: ec2/security_group
  admin: { example: ec2/security_group, with: { name: admin } }
  first: iam/instance_profile
  second: iam/instance_profile
  subnet: ec2/subnet
  dual: { example: ec2/subnet, with: { cidrBlock: 10.0.9.0/24, ipv6CidrBlock: "${subnet(vpc.ipv6CidrBlock, `64`, `9`)}" } }
start:
  subnetId: ${dual.id}
  secondaryNetworkInterface: [{ secondarySubnetId: ss-0123456789abcdef0, networkCardIndex: 1, deviceIndex: 0 }]
  keyName: operator
  privateIp: 10.0.9.10
  secondaryPrivateIps: [10.0.9.11]
  associatePublicIpAddress: true
  vpcSecurityGroupIds: ["${web.id}"]
  sourceDestCheck: false
  iamInstanceProfile: first
  userData: "#cloud-config\n"
  cpuOptions: { coreCount: 1, threadsPerCore: 2 }
  creditSpecification: { cpuCredits: standard }
  rootBlockDevice: { volumeSize: 10, tags: { disk: root } }
  ebsBlockDevice: [{ deviceName: /dev/sdf, volumeType: gp3, volumeSize: 20, iops: 3500, encrypted: true }]
changes:
  - { vpcSecurityGroupIds: ["${web.id}", "${admin.id}"], sourceDestCheck: true, secondaryPrivateIps: [10.0.9.12] }
  - { iamInstanceProfile: second, monitoring: true, instanceInitiatedShutdownBehavior: terminate }
  - { iamInstanceProfile: "", disableApiStop: true, disableApiTermination: true }
  - { iamInstanceProfile: first, monitoring: false, disableApiStop: false, disableApiTermination: false }
  - creditSpecification: { cpuCredits: unlimited }
    metadataOptions: { httpTokens: optional, httpPutResponseHopLimit: 2 }
    maintenanceOptions: { autoRecovery: disabled }
  - rootBlockDevice: { volumeSize: 12, deleteOnTermination: false, tags: { disk: boot } }
    ebsBlockDevice:
      - deviceName: /dev/sdf
        volumeType: gp3
        volumeSize: 30
        iops: 4000
        encrypted: true
        throughput: 250
        tags: { disk: data }
  - instanceType: t3.large
    ebsOptimized: true
    userData: "#!/bin/sh\n"
    privateDnsNameOptions: { hostnameType: resource-name, enableResourceNameDnsAaaaRecord: true }
  - rootBlockDevice: { volumeType: gp3, iops: 3200, throughput: 150 }
    metadataOptions: { instanceMetadataTags: enabled }
    privateDnsNameOptions: { enableResourceNameDnsARecord: true }
  - ebsBlockDevice: [{ deviceName: /dev/sdf, volumeType: io2, volumeSize: 30, iops: 4000, encrypted: true }]
  - cpuOptions: { coreCount: 2, threadsPerCore: 1, nestedVirtualization: enabled }
    capacityReservationSpecification: { capacityReservationPreference: none }
  - capacityReservationSpecification:
      { capacityReservationPreference: null, capacityReservationTarget: { capacityReservationId: cr-0123456789abcdef0 } }
  - capacityReservationSpecification:
      capacityReservationTarget:
        capacityReservationId: null
        capacityReservationResourceGroupArn: arn:aws:resource-groups:us-east-1:123456789012:group/reserved
  - ipv6AddressCount: 2
  - { ipv6AddressCount: null, ipv6Addresses: ["${host(dual.ipv6CidrBlock, `100`)}"], enablePrimaryIpv6: true }
drifts:
  - monitoring: true
immutable: { ami: ami-0123456789abcdef0 }
samples:
  - values:
      metadataOptions: { httpTokens: required, httpEndpoint: disabled, httpProtocolIpv6: enabled }
      rootBlockDevice: { volumeSize: 10, deleteOnTermination: false, tags: { disk: kept } }
      ebsBlockDevice:
        - deviceName: /dev/sdf
          volumeType: gp3
          volumeSize: 20
          iops: 3500
          encrypted: true
          deleteOnTermination: false
          tags: { disk: kept }
  - { made: { userData: null }, values: { volumeTags: { backup: daily }, userDataBase64: AAEC } }
notChanged:
  "*.deviceName *.encrypted *.snapshotId *.kmsKeyId": A disk keeps those that it was made with
  "*.tagsAll": It only mirrors tags
notShown:
  volumeTags: The status has them only if the spec does
skip:
  namesake: Two can exist side by side
