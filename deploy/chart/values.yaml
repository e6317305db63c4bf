image:
  # Where you pushed the result of `make image`.
  repository: trimtab
  # The default is the chart's version. A digest takes the tag's place.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The services, groups or kinds to manage, such as [iam, ec2.aws.upbound.io, Bucket.s3].
# Empty means [default], the set that docs/install.md describes. Add to it as in [default, lambda], or take [all].
# The CRDs and the RBAC rules follow this list.
kinds: []
# Manage only the objects whose labels match.
labelSelector: ""
# How often to look for drift.
poll: 10m
debug: false
# After a cluster is lost: before any first create, look for a resource with the object's crossplane-* tags.
reclaim: false

# The watcher applies the CRDs when it starts. They belong to no release, so uninstalling leaves them.
installCRDs: true
# If another provider or another trimtab serves any of them, the watcher changes none and exits. This takes them from
# it. Stop the other first, and turn this off again once the pod is Ready.
takeCRDs: false
# For a cluster that has provider-upjet-aws: its CRDs and their objects are left alone until `trimtab switch` hands them
# over, and its family provider keeps the ProviderConfigs. See docs/migrating.md.
beside: false

# What a ProviderConfig in a namespace may use, beside the Secrets of that namespace.
tenants:
  # The endpoints that it may name: https://HOST[:PORT], or https://*.HOST[:PORT] for a Dynamic one.
  endpoints: []
  # The namespaces in which it may use the pod's AWS identity. "*" is all.
  identityNamespaces: []

# A second pod, which takes over when the first fails and meanwhile serves conversion.
standby: false

serviceAccount:
  # For IRSA: {eks.amazonaws.com/role-arn: ARN}. Pod Identity needs no annotation.
  annotations: {}

rbac:
  # The only namespaces in which Secrets may be read and written. Empty means all.
  secretNamespaces: []

# The journal holds the history of writes. Losing it loses no resource, so by default it lives as long as the pod.
journal:
  persistence:
    # Needs block storage, never NFS or EFS, and excludes `standby`.
    enabled: false
    storageClass: ""
    size: 1Gi
    existingClaim: ""

webhook:
  port: 9443
  # A Secret with tls.crt, tls.key and ca.crt for NAME.NAMESPACE.svc. By default a Job makes one.
  existingSecret: ""

metrics:
  port: 8080
  serviceMonitor:
    enabled: false
    interval: 60s
    labels: {}

health:
  port: 8081
  executorPort: 8082

# Admits only conversion, metrics, probes and the executors. It is always on when `executors.enabled` is.
networkPolicy:
  enabled: false

# The requests cover 2,000 objects and the limits 10,000, with room for a burst of creates. The resolver and the planner
# each also hold the text of every object, so raise both by whatever unusually large objects come to beyond 32 MiB.
watcher:
  extraArgs: []
  resources:
    requests: {cpu: 20m, memory: 32Mi}
    limits: {memory: 192Mi}
resolver:
  extraArgs: []
  resources:
    requests: {cpu: 10m, memory: 16Mi}
    limits: {memory: 128Mi}
planner:
  extraArgs: []
  resources:
    requests: {cpu: 20m, memory: 48Mi}
    limits: {memory: 256Mi}

# These apply to the executor in the pod, and to those of the Deployment below.
executor:
  # AWS calls in flight.
  maxCalls: 16
  extraArgs: []
  # For a proxy, AWS_CA_BUNDLE or static credentials. No other stage sees them.
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  resources:
    requests: {cpu: 50m, memory: 24Mi}
    limits: {memory: 256Mi}

# More executors, in pods of their own.
executors:
  enabled: false
  # Used only without autoscaling.
  replicas: 2
  port: 7400
  # A Secret with planner.key, planner.pub, executor.key and executor.pub. By default a Job makes one.
  existingSecret: ""
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 8
    targetCPUUtilizationPercentage: 80

# For every pod.
podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
# For a network plugin whose pods the API server cannot reach. The `restricted` Pod Security level forbids it.
hostNetwork: false
