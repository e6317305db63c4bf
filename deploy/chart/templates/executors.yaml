{{- if .Values.executors.enabled }}
{{- $name := include "trimtab.name" . }}{{ $scaling := .Values.executors.autoscaling }}
{{- $args := list (printf "--planner-address=%s.%s.svc:%v" $name .Release.Namespace .Values.executors.port) "--secret-key=/etc/trimtab/own.key" "--peer-keys=/etc/trimtab/peer.pub" (printf "--max-calls=%v" .Values.executor.maxCalls) (printf "--executor-probe-addr=:%v" .Values.health.executorPort) -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "trimtab.metadata" (list . "-executors" "executors") | nindent 2 }}
spec:
  {{- if not $scaling.enabled }}
  replicas: {{ .Values.executors.replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "trimtab.selector" (list . "executors") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "trimtab.podLabels" (list . "executors") | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- /* One ServiceAccount means one AWS identity. Its Kubernetes token is not mounted here. */}}
      serviceAccountName: {{ $name }}
      {{- include "trimtab.pod" . | nindent 6 }}
      {{- include "trimtab.spread" (list . "executors") | nindent 6 }}
      containers:
        - {{ include "trimtab.container" (list . "executor" $args) | indent 10 | trim }}
          livenessProbe:
            httpGet: {path: /healthz, port: {{ .Values.health.executorPort }}}
            timeoutSeconds: 5
            terminationGracePeriodSeconds: 5
          {{- include "trimtab.executorSurroundings" (list . (list (dict "name" "keys" "mountPath" "/etc/trimtab" "readOnly" true))) | nindent 10 }}
      volumes:
        - {{ include "trimtab.keysVolume" (list . "executor" "planner") | indent 10 | trim }}
        {{- with .Values.executor.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
---
{{ include "trimtab.budget" (list . "-executors" "executors") }}
{{- if $scaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "trimtab.metadata" (list . "-executors" "executors") | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ $name }}-executors}
  minReplicas: {{ $scaling.minReplicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ $scaling.targetCPUUtilizationPercentage }}}
{{- end }}
{{- end }}
