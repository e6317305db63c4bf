apiVersion: ecs.aws.upbound.io/v1beta2
kind: CapacityProvider
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoScalingGroupProvider:
      autoScalingGroupArn: arn:aws:autoscaling:us-east-1:123456789012:autoScalingGroup:1:autoScalingGroupName/workers
---
needs:
  cluster: ecs/cluster
changes:
  - autoScalingGroupProvider:
      managedDraining: DISABLED
      managedTerminationProtection: ENABLED
      managedScaling: { status: ENABLED, targetCapacity: 80, minimumScalingStepSize: 2, maximumScalingStepSize: 10,
          instanceWarmupPeriod: 60 }
drifts:
  - autoScalingGroupProvider: { managedScaling: { targetCapacity: 50 } }
immutable: { autoScalingGroupProvider: { autoScalingGroupArn: others } }
samples:
  - made: &managed
      autoScalingGroupProvider: null
      cluster: cluster
      managedInstancesProvider:
        infrastructureRoleArn: arn:aws:iam::123456789012:role/one
        instanceLaunchTemplate: { ec2InstanceProfileArn: "arn:aws:iam::123456789012:instance-profile/one",
            networkConfiguration: { subnets: [subnet-1] } }
    values:
      managedInstancesProvider:
        infrastructureRoleArn: arn:aws:iam::123456789012:role/two
        propagateTags: CAPACITY_PROVIDER
        infrastructureOptimization: { scaleInAfter: 60 }
        instanceLaunchTemplate:
          ec2InstanceProfileArn: arn:aws:iam::123456789012:instance-profile/two
          monitoring: DETAILED
          networkConfiguration: { subnets: [subnet-2], securityGroups: [sg-1] }
          storageConfiguration: { storageSizeGib: 50 }
  - made: *managed
    together: true
    values:
      managedInstancesProvider:
        instanceLaunchTemplate:
          instanceRequirements:
            vcpuCount: &range { min: 2, max: 8 }
            memoryMib: { min: 1024, max: 16384 }
            memoryGibPerVcpu: *range
            networkBandwidthGbps: *range
            networkInterfaceCount: *range
            baselineEbsBandwidthMbps: *range
            totalLocalStorageGb: *range
            acceleratorCount: *range
            acceleratorTotalMemoryMib: *range
            acceleratorManufacturers: [nvidia]
            acceleratorNames: [t4]
            acceleratorTypes: [gpu]
            allowedInstanceTypes: [g*]
            excludedInstanceTypes: [g3*]
            cpuManufacturers: [amd]
            instanceGenerations: [current]
            localStorageTypes: [ssd]
            bareMetal: included
            burstablePerformance: included
            localStorage: required
            requireHibernateSupport: true
            onDemandMaxPricePercentageOverLowestPrice: 20
            spotMaxPricePercentageOverLowestPrice: 30
            maxSpotPriceAsPercentageOfOptimalOnDemandPrice: 40
skip:
  namesake: The object's name is the external name
