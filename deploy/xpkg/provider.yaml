# Installs the package. Set `package` to where you pushed it. The runtime configuration is optional: it adds probes,
# resources and a read-only root, and gives the ServiceAccount a fixed name for the AWS role to trust.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: trimtab
spec:
  serviceAccountTemplate:
    metadata:
      name: trimtab
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          # Beside upstream the ServiceAccount is the chart's, which does not mount its token unasked.
          automountServiceAccountToken: true
          securityContext:
            runAsNonRoot: true
            runAsUser: 2000
            runAsGroup: 2000
            fsGroup: 2000
            seccompProfile: {type: RuntimeDefault}
          terminationGracePeriodSeconds: 45
          containers:
            - name: package-runtime
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              resources:
                requests: {cpu: 50m, memory: 96Mi}
                limits: {memory: 768Mi}
              livenessProbe:
                httpGet: {path: /healthz, port: 8081}
                timeoutSeconds: 5
              readinessProbe:
                httpGet: {path: /readyz, port: 8081}
                # Crossplane's Service sends conversion only to a Ready pod.
                periodSeconds: 1
                timeoutSeconds: 5
              volumeMounts:
                - {name: state, mountPath: /var/lib/trimtab}
          volumes:
            - {name: state, emptyDir: {}}
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: trimtab
spec:
  package: registry.example.com/provider-trimtab:v0.2.0
  runtimeConfigRef:
    name: trimtab
