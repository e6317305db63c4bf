apiVersion: ecs.aws.upbound.io/v1beta2
kind: TaskDefinition
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    family: web
    networkMode: awsvpc
    requiresCompatibilities: [FARGATE]
    cpu: "256"
    memory: "512"
    containerDefinitions: |
      [{ "name": "web", "image": "nginx:1.27", "cpu": 128,
         "portMappings": [{ "name": "http", "containerPort": 8080 }] }]
---
start:
  taskRoleArn: arn:aws:iam::123456789012:role/web
  ephemeralStorage: { sizeInGib: 30 }
  runtimePlatform: { cpuArchitecture: ARM64, operatingSystemFamily: LINUX }
  proxyConfiguration: { containerName: web, properties: { AppPorts: "8080", IgnoredUID: "1337" } }
  volume:
    - { name: scratch, hostPath: /tmp }
    - { name: data, efsVolumeConfiguration: { fileSystemId: fs-0123456789abcdef0, transitEncryption: ENABLED,
        authorizationConfig: { accessPointId: fsap-0123456789abcdef0, iam: ENABLED } } }
immutable: { cpu: "512" }
replaced: true
skip:
  namesake: Two can exist side by side
