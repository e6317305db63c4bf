# The task, the service and its scaling. No reference carries the file system's id, so in a Composition it is a patch.
#
#   export FILE_SYSTEM=$(kubectl get filesystem.efs web -o jsonpath='{.status.atProvider.id}')
#   envsubst <examples/container-service/second.yaml | kubectl apply -f -
apiVersion: ecs.aws.upbound.io/v1beta2
kind: TaskDefinition
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    family: web
    requiresCompatibilities: [FARGATE]
    networkMode: awsvpc
    cpu: "256"
    memory: "512"
    volume:
      - name: uploads
        efsVolumeConfiguration:
          fileSystemId: ${FILE_SYSTEM}
          transitEncryption: ENABLED
    containerDefinitions: |
      [{"name": "web", "image": "public.ecr.aws/nginx/nginx:1.27",
        "portMappings": [{"containerPort": 80}],
        "mountPoints": [{"sourceVolume": "uploads", "containerPath": "/usr/share/nginx/html/uploads"}]}]
---
apiVersion: ecs.aws.upbound.io/v1beta2
kind: Service
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    clusterRef: {name: web}
    taskDefinitionRef: {name: web}
    launchType: FARGATE
    networkConfiguration:
      subnetRefs: [{name: web-a}, {name: web-b}]
      securityGroupRefs: [{name: web-tasks}]
      assignPublicIp: true
    loadBalancer:
      - targetGroupArnRef: {name: web}
        containerName: web
        containerPort: 80
  # The count only starts here: from then on the policy below moves it.
  initProvider:
    desiredCount: 2
---
apiVersion: appautoscaling.aws.upbound.io/v1beta1
kind: Target
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    serviceNamespace: ecs
    resourceId: service/web/web
    scalableDimension: ecs:service:DesiredCount
    minCapacity: 2
    maxCapacity: 6
---
apiVersion: appautoscaling.aws.upbound.io/v1beta2
kind: Policy
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    serviceNamespaceRef: {name: web}
    resourceIdRef: {name: web}
    scalableDimensionRef: {name: web}
    policyType: TargetTrackingScaling
    targetTrackingScalingPolicyConfiguration:
      targetValue: 60
      predefinedMetricSpecification:
        predefinedMetricType: ECSServiceAverageCPUUtilization
