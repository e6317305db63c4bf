apiVersion: ec2.aws.upbound.io/v1beta1
kind: Fleet
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    launchTemplateConfig:
      - launchTemplateSpecification: { launchTemplateIdRef: { name: template }, version: "1" }
    targetCapacitySpecification: { defaultTargetCapacityType: spot, totalTargetCapacity: 1 }
    terminateInstances: true
---
needs:
  template: ec2/launch_template
  other: { example: ec2/launch_template, with: { name: other } }
start:
  spotOptions:
    allocationStrategy: capacity-optimized
    maintenanceStrategies: { capacityRebalance: { replacementStrategy: launch } }
  onDemandOptions: { allocationStrategy: prioritized }
changes:
  - { targetCapacitySpecification: { totalTargetCapacity: 3 }, excessCapacityTerminationPolicy: no-termination }
  - { context: reserved, launchTemplateConfig: [{ launchTemplateSpecification: { launchTemplateName: other,
      version: $Latest } }] }
drifts:
  - targetCapacitySpecification: { totalTargetCapacity: 2 }
immutable: { targetCapacitySpecification: { defaultTargetCapacityType: on-demand } }
samples:
  - together: true
    kept: [launchTemplateConfig.launchTemplateSpecification*]
    values:
      launchTemplateConfig:
        - launchTemplateSpecification: { launchTemplateId: "${template.id}", version: "1" }
          override:
            - { instanceType: m5.large, availabilityZone: us-east-1a, maxPrice: "0.5", priority: 1,
                weightedCapacity: 2 }
            - subnetId: subnet-0123456789abcdef0
              instanceRequirements: { vcpuCount: { min: 2 }, memoryMib: { min: 512 }, excludedInstanceTypes: [t2.*],
                  maxSpotPriceAsPercentageOfOptimalOnDemandPrice: 80 }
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
skip:
  namesake: Two can exist side by side
