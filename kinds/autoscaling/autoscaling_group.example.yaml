apiVersion: autoscaling.aws.upbound.io/v1beta3
kind: AutoscalingGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    minSize: 0
    maxSize: 3
    availabilityZones: [us-east-1a]
    launchConfigurationRef: { name: machine }
    tag: [{ key: Name, value: web, propagateAtLaunch: true }]
---
needs:
  machine: autoscaling/launch_configuration
  subnet: ec2/subnet
  small: { call: "ec2:CreateLaunchTemplate",
    with: { LaunchTemplateName: small, LaunchTemplateData: &data { ImageId: ami-03cf127a, InstanceType: t3.micro } } }
  large: { call: "ec2:CreateLaunchTemplate", with: { LaunchTemplateName: large, LaunchTemplateData: *data } }
start:
  initialLifecycleHook: [{ name: boot, lifecycleTransition: "autoscaling:EC2_INSTANCE_LAUNCHING",
      heartbeatTimeout: 60 }]
changes:
  - { minSize: 1, maxSize: 4, desiredCapacity: 2, availabilityZones: [us-east-1a, us-east-1b] }
  - { launchConfiguration: null, launchTemplate: { name: small, version: $Latest } }
  - launchTemplate: { name: null, id: "${large.LaunchTemplate.LaunchTemplateId}", version: "1" }
  - { availabilityZones: null, vpcZoneIdentifier: ["${subnet.id}"] }
  - defaultCooldown: 60
    healthCheckType: ELB
    healthCheckGracePeriod: 30
    defaultInstanceWarmup: 45
    maxInstanceLifetime: 604800
    placementGroup: near
    context: reserved
    serviceLinkedRoleArn: arn:aws:iam::123456789012:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling_web
    terminationPolicies: [OldestLaunchTemplate, OldestInstance]
    protectFromScaleIn: true
    availabilityZoneDistribution: { capacityDistributionStrategy: balanced-only }
    enabledMetrics: [GroupMinSize, GroupMaxSize]
    suspendedProcesses: [AZRebalance, HealthCheck]
  - { enabledMetrics: [GroupMaxSize, GroupTotalInstances], suspendedProcesses: [ScheduledActions] }
  - tag: [{ key: Name, value: "", propagateAtLaunch: false }, { key: team, value: data, propagateAtLaunch: true }]
  - tag: [{ key: team, value: web, propagateAtLaunch: true }]
  - trafficSource: [{ identifier: "arn:aws:vpc-lattice:us-east-1:123456789012:targetgroup/tg-1", type: vpc-lattice }]
  - trafficSource: [{ identifier: "arn:aws:vpc-lattice:us-east-1:123456789012:targetgroup/tg-2", type: vpc-lattice }]
  - launchTemplate: null
    mixedInstancesPolicy:
      launchTemplate: { launchTemplateSpecification: { launchTemplateName: large } }
      instancesDistribution: { onDemandAllocationStrategy: lowest-price, onDemandBaseCapacity: 2,
        onDemandPercentageAboveBaseCapacity: 0, spotAllocationStrategy: lowest-price, spotInstancePools: 5 }
drifts:
  - { maxSize: 9, desiredCapacity: 3 }
  - tag: [{ key: team, value: other, propagateAtLaunch: true }]
samples:
  - values: { tag: [{ key: team, value: data, propagateAtLaunch: false }] }
  - values: { instanceMaintenancePolicy: { minHealthyPercentage: 0, maxHealthyPercentage: 150 } }
  - values:
      warmPool: { minSize: 1, maxGroupPreparedCapacity: 2, poolState: Running,
          instanceReusePolicy: { reuseOnScaleIn: true } }
  - made: { launchConfiguration: null, launchTemplate: { name: small } }
    values: { launchTemplate: { version: $Latest } }
    kept: [launchTemplate]
  - values:
      capacityReservationSpecification:
        capacityReservationPreference: capacity-reservations-first
        capacityReservationTarget: { capacityReservationIds: [cr-0123456789abcdef0] }
    kept: ["*"]
  - values:
      capacityReservationSpecification:
        capacityReservationPreference: capacity-reservations-only
        capacityReservationTarget:
          capacityReservationResourceGroupArns: ["arn:aws:resource-groups:us-east-1:123456789012:group/reserved"]
    kept: ["*"]
  - made:
      launchConfiguration: null
      mixedInstancesPolicy:
        launchTemplate: { launchTemplateSpecification: { launchTemplateName: small } }
        instancesDistribution: { onDemandAllocationStrategy: prioritized, onDemandBaseCapacity: 1,
          onDemandPercentageAboveBaseCapacity: 25, spotAllocationStrategy: lowest-price, spotInstancePools: 3 }
    values:
      mixedInstancesPolicy:
        instancesDistribution: { spotMaxPrice: "0.5" }
        launchTemplate:
          launchTemplateSpecification: { version: $Latest }
          override:
            - { instanceType: t3.large, weightedCapacity: "2", launchTemplateSpecification: { launchTemplateName: large,
                version: "1" } }
            - { instanceType: t3.small, weightedCapacity: "1" }
    kept: [mixedInstancesPolicy, "*.override.*"]
  - made: { desiredCapacityType: units }
    values:
      launchConfiguration: null
      mixedInstancesPolicy:
        launchTemplate:
          launchTemplateSpecification: { launchTemplateId: "${large.LaunchTemplate.LaunchTemplateId}" }
          override:
            - instanceRequirements: { vcpuCount: { min: 2 }, memoryMib: { min: 512 }, excludedInstanceTypes: [t2.*],
                maxSpotPriceAsPercentageOfOptimalOnDemandPrice: 80 }
              launchTemplateSpecification: { launchTemplateId: "${small.LaunchTemplate.LaunchTemplateId}" }
            - instanceRequirements:
                vcpuCount: { min: 2, max: 8 }
                memoryMib: { min: 1024, max: 8192 }
                memoryGibPerVcpu: { min: 0.5, max: 4 }
                networkBandwidthGbps: { min: 1, max: 12.5 }
                networkInterfaceCount: { min: 1, max: 4 }
                baselineEbsBandwidthMbps: { min: 100, max: 5000 }
                totalLocalStorageGb: { min: 10, max: 500 }
                acceleratorTotalMemoryMib: { min: 1024, max: 16384 }
                acceleratorCount: { min: 1, max: 2 }
                acceleratorManufacturers: [nvidia]
                acceleratorNames: [t4]
                acceleratorTypes: [gpu]
                allowedInstanceTypes: [g4dn.*]
                cpuManufacturers: [intel]
                instanceGenerations: [current]
                localStorageTypes: [ssd]
                bareMetal: included
                burstablePerformance: included
                localStorage: required
                requireHibernateSupport: true
                onDemandMaxPricePercentageOverLowestPrice: 30
                spotMaxPricePercentageOverLowestPrice: 60
      desiredCapacityType: vcpu
    kept: ["mixed*"]
notCleared:
  launchTemplate mixedInstancesPolicy: A group needs something to launch, so one gives way to another
  "*.override.*": The overrides are sent whole
  "*.capacityReservationTarget*": The specification is sent whole
