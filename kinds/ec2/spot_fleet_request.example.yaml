apiVersion: ec2.aws.upbound.io/v1beta2
kind: SpotFleetRequest
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    iamFleetRole: arn:aws:iam::123456789012:role/fleet
    targetCapacity: 1
    launchSpecification:
      - { ami: ami-0a3c3a20c09d6f377, instanceType: m5.large }
---
start:
  allocationStrategy: diversified
  terminateInstancesOnDelete: "true"
  waitForFulfillment: true
  targetGroupArns: ["arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/0123456789abcdef"]
  loadBalancers: [web]
  launchSpecification:
    - ami: ami-0a3c3a20c09d6f377
      instanceType: m5.large
      subnetId: subnet-0123456789abcdef0
      vpcSecurityGroupIds: [sg-0123456789abcdef0]
      associatePublicIpAddress: true
      userData: "#cloud-config\n"
      tags: { pool: first }
      ebsBlockDevice: [{ deviceName: /dev/sdf, volumeSize: 20, volumeType: gp3, encrypted: true }]
      ephemeralBlockDevice: [{ deviceName: /dev/sdb, virtualName: ephemeral0 }]
    - { ami: ami-0a3c3a20c09d6f377, instanceType: m5.xlarge, weightedCapacity: "2.5", monitoring: true,
        vpcSecurityGroupIds: [sg-0123456789abcdef0], iamInstanceProfile: worker, placementTenancy: dedicated }
changes:
  - { targetCapacity: 3, onDemandTargetCapacity: 1, excessCapacityTerminationPolicy: noTermination, context: reserved }
drifts:
  - targetCapacity: 2
immutable: { allocationStrategy: capacityOptimized }
skip:
  namesake: Two can exist side by side
