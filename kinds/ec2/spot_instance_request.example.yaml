apiVersion: ec2.aws.upbound.io/v1beta2
kind: SpotInstanceRequest
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ami: ami-0a3c3a20c09d6f377
    instanceType: t3.small
    subnetIdRef: { name: subnet }
---
needs:
  vpc: ec2/vpc
  web: ec2/security_group
  admin: { example: ec2/security_group, with: { name: admin } }
  worker: iam/instance_profile
  subnet: ec2/subnet
start:
  spotPrice: "0.050000"
  waitForFulfillment: true
  privateIp: 10.0.1.10
  vpcSecurityGroupIds: ["${web.id}"]
  userData: "#cloud-config\n"
  metadataOptions: { httpTokens: required }
  rootBlockDevice: { volumeSize: 10 }
  ebsBlockDevice: [{ deviceName: /dev/sdf, volumeType: gp3, volumeSize: 20, iops: 3500 }]
changes:
  - { vpcSecurityGroupIds: ["${web.id}", "${admin.id}"], sourceDestCheck: false, secondaryPrivateIps: [10.0.1.12] }
  - { iamInstanceProfile: worker, monitoring: true, instanceInitiatedShutdownBehavior: terminate }
  - creditSpecification: { cpuCredits: standard }
    metadataOptions: { httpTokens: optional, httpPutResponseHopLimit: 2, instanceMetadataTags: enabled }
    maintenanceOptions: { autoRecovery: disabled }
    privateDnsNameOptions: { enableResourceNameDnsARecord: true, enableResourceNameDnsAaaaRecord: true }
  - rootBlockDevice: { volumeSize: 12, volumeType: gp3, iops: 3200, throughput: 150 }
    ebsBlockDevice: [{ deviceName: /dev/sdf, volumeType: gp3, volumeSize: 30, iops: 4000, throughput: 250 }]
  - ebsBlockDevice: [{ deviceName: /dev/sdf, volumeType: io2, volumeSize: 30, iops: 4000 }]
drifts:
  - monitoring: false
immutable: { instanceType: t3.large }
samples:
  - values:
      metadataOptions: { httpTokens: required, httpEndpoint: disabled, httpProtocolIpv6: enabled }
      rootBlockDevice: { volumeSize: 10, deleteOnTermination: false, tags: { disk: kept } }
      ebsBlockDevice:
        - { deviceName: /dev/sdf, volumeType: gp3, volumeSize: 20, iops: 3500, deleteOnTermination: false,
            tags: { disk: kept } }
  - values: { volumeTags: { backup: daily } }
notChanged:
  "*.deviceName *.encrypted *.snapshotId *.kmsKeyId": A disk keeps those that it was made with
  "*.tagsAll": It only mirrors tags
  disableApiStop disableApiTermination: AWS does not protect a Spot instance
notShown:
  volumeTags: The status has them only if the spec does
listed: false
skip:
  namesake: Two can exist side by side
