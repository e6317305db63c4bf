---
# Source: trimtab/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
automountServiceAccountToken: false
---
# Source: trimtab/templates/setup.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: trimtab-setup
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
automountServiceAccountToken: false
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "crossplane-system:trimtab"
rules:
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.crossplane.io]
    resources: [providerconfigs/status]
    verbs: [patch]
  - apiGroups: [aws.m.upbound.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.m.upbound.io]
    resources: [clusterproviderconfigs, providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.m.upbound.io]
    resources: [clusterproviderconfigs/status, providerconfigs/status]
    verbs: [patch]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigusages]
    verbs: [list, watch, create, patch, delete]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigs]
    verbs: [list, watch, patch]
  - apiGroups: [aws.upbound.io]
    resources: [providerconfigs/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [vpcs]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.crossplane.io]
    resources: [securitygroups/finalizers]
    verbs: [update]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [egressonlyinternetgateways, natgateways, transitgateways, vpcendpoints, vpcipampools, vpcipv4cidrblockassociations, vpcpeeringconnections]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables, instances, internetgateways, keypairs, managedprefixlistentries, managedprefixlists, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygroups, subnets, vpcs]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables/status, instances/status, internetgateways/status, keypairs/status, managedprefixlistentries/status, managedprefixlists/status, networkinterfaces/status, routes/status, routetableassociations/status, routetables/status, securitygroupegressrules/status, securitygroupingressrules/status, securitygroups/status, subnets/status, vpcs/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.m.upbound.io]
    resources: [defaultroutetables/finalizers, instances/finalizers, internetgateways/finalizers, keypairs/finalizers, managedprefixlistentries/finalizers, managedprefixlists/finalizers, networkinterfaces/finalizers, routes/finalizers, routetableassociations/finalizers, routetables/finalizers, securitygroupegressrules/finalizers, securitygroupingressrules/finalizers, securitygroups/finalizers, subnets/finalizers, vpcs/finalizers]
    verbs: [update]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [egressonlyinternetgateways, natgateways, transitgateways, vpcendpoints, vpcipampools, vpcipv4cidrblockassociations, vpcpeeringconnections]
    verbs: [list, watch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables, instances, internetgateways, keypairs, managedprefixlistentries, managedprefixlists, networkinterfaces, routes, routetableassociations, routetables, securitygroupegressrules, securitygroupingressrules, securitygroups, subnets, vpcs]
    verbs: [list, watch, patch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables/status, instances/status, internetgateways/status, keypairs/status, managedprefixlistentries/status, managedprefixlists/status, networkinterfaces/status, routes/status, routetableassociations/status, routetables/status, securitygroupegressrules/status, securitygroupingressrules/status, securitygroups/status, subnets/status, vpcs/status]
    verbs: [patch]
  - apiGroups: [ec2.aws.upbound.io]
    resources: [defaultroutetables/finalizers, instances/finalizers, internetgateways/finalizers, keypairs/finalizers, managedprefixlistentries/finalizers, managedprefixlists/finalizers, networkinterfaces/finalizers, routes/finalizers, routetableassociations/finalizers, routetables/finalizers, securitygroupegressrules/finalizers, securitygroupingressrules/finalizers, securitygroups/finalizers, subnets/finalizers, vpcs/finalizers]
    verbs: [update]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblisteners/status, lbs/status, lbtargetgroupattachments/status, lbtargetgroups/status]
    verbs: [patch]
  - apiGroups: [elbv2.aws.m.upbound.io]
    resources: [lblisteners/finalizers, lbs/finalizers, lbtargetgroupattachments/finalizers, lbtargetgroups/finalizers]
    verbs: [update]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblisteners, lbs, lbtargetgroupattachments, lbtargetgroups]
    verbs: [list, watch, patch]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblisteners/status, lbs/status, lbtargetgroupattachments/status, lbtargetgroups/status]
    verbs: [patch]
  - apiGroups: [elbv2.aws.upbound.io]
    resources: [lblisteners/finalizers, lbs/finalizers, lbtargetgroupattachments/finalizers, lbtargetgroups/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies/status]
    verbs: [patch]
  - apiGroups: [iam.aws.crossplane.io]
    resources: [policies/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [policies]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [policies/status]
    verbs: [patch]
  - apiGroups: [iam.aws.m.upbound.io]
    resources: [policies/finalizers]
    verbs: [update]
  - apiGroups: [iam.aws.upbound.io]
    resources: [policies]
    verbs: [list, watch, patch]
  - apiGroups: [iam.aws.upbound.io]
    resources: [policies/status]
    verbs: [patch]
  - apiGroups: [iam.aws.upbound.io]
    resources: [policies/finalizers]
    verbs: [update]
  - apiGroups: [kms.aws.m.upbound.io]
    resources: [keys]
    verbs: [list, watch]
  - apiGroups: [kms.aws.upbound.io]
    resources: [keys]
    verbs: [list, watch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [buckets]
    verbs: [list, watch, patch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [buckets/status]
    verbs: [patch]
  - apiGroups: [s3.aws.m.upbound.io]
    resources: [buckets/finalizers]
    verbs: [update]
  - apiGroups: [s3.aws.upbound.io]
    resources: [buckets]
    verbs: [list, watch, patch]
  - apiGroups: [s3.aws.upbound.io]
    resources: [buckets/status]
    verbs: [patch]
  - apiGroups: [s3.aws.upbound.io]
    resources: [buckets/finalizers]
    verbs: [update]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [list, watch, patch]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints/status]
    verbs: [patch]
  - apiGroups: [s3control.aws.m.upbound.io]
    resources: [multiregionaccesspoints/finalizers]
    verbs: [update]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints]
    verbs: [list, watch, patch]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints/status]
    verbs: [patch]
  - apiGroups: [s3control.aws.upbound.io]
    resources: [multiregionaccesspoints/finalizers]
    verbs: [update]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, create, patch]
    resourceNames:
      - buckets.s3.aws.m.upbound.io
      - buckets.s3.aws.upbound.io
      - clusterproviderconfigs.aws.m.upbound.io
      - defaultroutetables.ec2.aws.m.upbound.io
      - defaultroutetables.ec2.aws.upbound.io
      - instances.ec2.aws.m.upbound.io
      - instances.ec2.aws.upbound.io
      - internetgateways.ec2.aws.m.upbound.io
      - internetgateways.ec2.aws.upbound.io
      - keypairs.ec2.aws.m.upbound.io
      - keypairs.ec2.aws.upbound.io
      - lblisteners.elbv2.aws.m.upbound.io
      - lblisteners.elbv2.aws.upbound.io
      - lbs.elbv2.aws.m.upbound.io
      - lbs.elbv2.aws.upbound.io
      - lbtargetgroupattachments.elbv2.aws.m.upbound.io
      - lbtargetgroupattachments.elbv2.aws.upbound.io
      - lbtargetgroups.elbv2.aws.m.upbound.io
      - lbtargetgroups.elbv2.aws.upbound.io
      - managedprefixlistentries.ec2.aws.m.upbound.io
      - managedprefixlistentries.ec2.aws.upbound.io
      - managedprefixlists.ec2.aws.m.upbound.io
      - managedprefixlists.ec2.aws.upbound.io
      - multiregionaccesspoints.s3control.aws.m.upbound.io
      - multiregionaccesspoints.s3control.aws.upbound.io
      - networkinterfaces.ec2.aws.m.upbound.io
      - networkinterfaces.ec2.aws.upbound.io
      - policies.iam.aws.crossplane.io
      - policies.iam.aws.m.upbound.io
      - policies.iam.aws.upbound.io
      - providerconfigs.aws.crossplane.io
      - providerconfigs.aws.m.upbound.io
      - providerconfigs.aws.upbound.io
      - providerconfigusages.aws.crossplane.io
      - providerconfigusages.aws.m.upbound.io
      - providerconfigusages.aws.upbound.io
      - routes.ec2.aws.m.upbound.io
      - routes.ec2.aws.upbound.io
      - routetableassociations.ec2.aws.m.upbound.io
      - routetableassociations.ec2.aws.upbound.io
      - routetables.ec2.aws.m.upbound.io
      - routetables.ec2.aws.upbound.io
      - securitygroupegressrules.ec2.aws.m.upbound.io
      - securitygroupegressrules.ec2.aws.upbound.io
      - securitygroupingressrules.ec2.aws.m.upbound.io
      - securitygroupingressrules.ec2.aws.upbound.io
      - securitygroups.ec2.aws.crossplane.io
      - securitygroups.ec2.aws.m.upbound.io
      - securitygroups.ec2.aws.upbound.io
      - subnets.ec2.aws.m.upbound.io
      - subnets.ec2.aws.upbound.io
      - vpcs.ec2.aws.m.upbound.io
      - vpcs.ec2.aws.upbound.io
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [list, watch, create, patch]
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "crossplane-system:trimtab"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "crossplane-system:trimtab"}
subjects:
  - {kind: ServiceAccount, name: trimtab, namespace: "crossplane-system"}
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [trimtab]
    verbs: [get, update]
---
# Source: trimtab/templates/setup.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: trimtab-setup
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
---
# Source: trimtab/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "trimtab"
  namespace: "crossplane-system"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "trimtab"}
subjects:
  - {kind: ServiceAccount, name: trimtab, namespace: "crossplane-system"}
---
# Source: trimtab/templates/setup.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: "trimtab-setup"
  namespace: "crossplane-system"
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "trimtab-setup"}
subjects:
  - {kind: ServiceAccount, name: trimtab-setup, namespace: "crossplane-system"}
---
# Source: trimtab/templates/network.yaml
apiVersion: v1
kind: Service
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
spec:
  selector:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
  ports:
    - {name: webhook, port: 9443, targetPort: webhook}
    - {name: metrics, port: 8080, targetPort: metrics}
---
# Source: trimtab/templates/group.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trimtab
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: group
spec:
  replicas: 1
  strategy:
    type: RollingUpdate
  selector:
    matchLabels:
      app.kubernetes.io/name: trimtab
      app.kubernetes.io/instance: "trimtab"
      app.kubernetes.io/component: group
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trimtab
        app.kubernetes.io/instance: "trimtab"
        app.kubernetes.io/component: group
      annotations:
        eks.amazonaws.com/skip-containers: watcher,resolver,planner
        kubectl.kubernetes.io/default-container: planner
    spec:
      serviceAccountName: trimtab
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 2000
        runAsGroup: 2000
        fsGroup: 2000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: trimtab
              app.kubernetes.io/instance: "trimtab"
              app.kubernetes.io/component: group
      containers:
        - name: watcher
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-watcher]
          args:
            - --socket-dir=/run/trimtab
            - --linger=25s
            - --lease-name=trimtab
            - --certs-dir=/tls/server
            - --webhook-port=9443
            - --webhook-service=crossplane-system/trimtab
            - --install-crds
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 192Mi
            requests:
              cpu: 20m
              memory: 32Mi
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          ports:
            - {name: webhook, containerPort: 9443}
          livenessProbe:
            httpGet: {path: /healthz/watcher, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 12
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
            - {name: certificate, mountPath: /tls/server, readOnly: true}
        - name: resolver
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-resolver]
          args:
            - --socket-dir=/run/trimtab
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 128Mi
            requests:
              cpu: 10m
              memory: 16Mi
          livenessProbe:
            httpGet: {path: /healthz/resolver, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 12
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
        - name: planner
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-planner]
          args:
            - --socket-dir=/run/trimtab
            - --poll=10m
            - --metrics-bind-address=:8080
            - --health-probe-bind-addr=:8081
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 20m
              memory: 48Mi
          ports:
            - {name: metrics, containerPort: 8080}
            - {name: health, containerPort: 8081}
          livenessProbe:
            httpGet: {path: /healthz/planner, port: 8081}
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: {path: /readyz, port: 8081}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {"mountPath":"/run/trimtab","name":"sockets"}
            - {name: journal, mountPath: /var/lib/trimtab}
        - name: executor
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-executor]
          args:
            - --socket-dir=/run/trimtab
            - --linger=25s
            - --max-calls=16
            - --executor-probe-addr=:8082
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 24Mi
          livenessProbe:
            httpGet: {path: /healthz, port: 8082}
            timeoutSeconds: 5
          volumeMounts:
            - mountPath: /run/trimtab
              name: sockets
      volumes:
        - {name: sockets, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
        - name: journal
          emptyDir: {}
        - name: token
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - configMap:
                  name: kube-root-ca.crt
                  items: [{key: ca.crt, path: ca.crt}]
              - downwardAPI:
                  items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
        - name: certificate
          secret: {secretName: "trimtab-webhook", defaultMode: 288}
---
# Source: trimtab/templates/setup.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: trimtab-setup-db2967
  namespace: "crossplane-system"
  labels:
    app.kubernetes.io/name: trimtab
    app.kubernetes.io/instance: "trimtab"
    app.kubernetes.io/component: setup
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trimtab
        app.kubernetes.io/instance: "trimtab"
        app.kubernetes.io/component: setup
    spec:
      serviceAccountName: trimtab-setup
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 2000
        runAsGroup: 2000
        fsGroup: 2000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: watcher
          image: "trimtab:0.2.0"
          imagePullPolicy: IfNotPresent
          command: [trimtab-watcher]
          args:
            - --make-secrets=trimtab
            - --webhook-service=crossplane-system/trimtab
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 192Mi
            requests:
              cpu: 20m
              memory: 32Mi
          volumeMounts:
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - configMap:
                  name: kube-root-ca.crt
                  items: [{key: ca.crt, path: ca.crt}]
              - downwardAPI:
                  items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
