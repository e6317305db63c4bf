{{- /* The keys are made in the cluster, so that no rendered manifest or release record holds one. */}}
{{- define "trimtab.setupPod" -}}
{{- $name := include "trimtab.name" . -}}
metadata:
  labels:
    {{- include "trimtab.podLabels" (list . "setup") | nindent 4 }}
  {{- with .Values.podAnnotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  serviceAccountName: {{ $name }}-setup
  restartPolicy: OnFailure
  {{- include "trimtab.pod" . | nindent 2 }}
  containers:
    - {{ include "trimtab.container" (list . "watcher" (list (printf "--make-secrets=%s" $name) (printf "--webhook-service=%s/%s" .Release.Namespace $name))) | indent 6 | trim }}
      volumeMounts:
        - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
  volumes:
    - {{ include "trimtab.tokenVolume" . | indent 6 | trim }}
{{- end }}

{{- if or (not .Values.webhook.existingSecret) (and .Values.executors.enabled (not .Values.executors.existingSecret)) }}
{{- $setup := printf "%s-setup" (include "trimtab.name" .) }}{{ $pod := include "trimtab.setupPod" . -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "trimtab.metadata" (list . "-setup" "setup") | nindent 2 }}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "trimtab.metadata" (list . "-setup" "setup") | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
---
{{ include "trimtab.binding" (list . "Role" $setup .Release.Namespace $setup) }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- /* A Job's pod cannot change, so another pod makes another Job. */}}
  {{- include "trimtab.metadata" (list . (printf "-setup-%s" (sha256sum $pod | trunc 6)) "setup") | nindent 2 }}
spec:
  template:
    {{- $pod | nindent 4 }}
{{- end }}
