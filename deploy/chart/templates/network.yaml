apiVersion: v1
kind: Service
metadata:
  {{- include "trimtab.metadata" (list . "" "group") | nindent 2 }}
spec:
  {{- /* A pod lists and writes before it is Ready. A write whose conversion fails erases the object's managedFields. */}}
  publishNotReadyAddresses: true
  selector:
    {{- include "trimtab.selector" (list . "group") | nindent 4 }}
  ports:
    - {name: webhook, port: {{ .Values.webhook.port }}, targetPort: webhook}
    - {name: metrics, port: {{ .Values.metrics.port }}, targetPort: metrics}
    {{- if .Values.executors.enabled }}
    - {name: executors, port: {{ .Values.executors.port }}, targetPort: executors}
    {{- end }}
{{- if or .Values.networkPolicy.enabled .Values.executors.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "trimtab.metadata" (list . "" "group") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "trimtab.selector" (list . "group") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        {{- range list .Values.webhook.port .Values.metrics.port .Values.health.port .Values.health.executorPort }}
        - port: {{ . }}
        {{- end }}
    {{- if .Values.executors.enabled }}
    - ports:
        - port: {{ .Values.executors.port }}
      from:
        - podSelector:
            matchLabels:
              {{- include "trimtab.selector" (list . "executors") | nindent 14 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "trimtab.metadata" (list . "-executors" "executors") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "trimtab.selector" (list . "executors") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: {{ .Values.health.executorPort }}
    {{- end }}
{{- end }}
{{- with .Values.metrics.serviceMonitor }}
{{- if .enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "trimtab.metadata" (list $ "" "group") | nindent 2 }}
    {{- with .labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "trimtab.selector" (list $ "group") | nindent 6 }}
  endpoints:
    {{- /* The operator's own label `service` would displace the one that names an AWS service. */}}
    - {port: metrics, interval: {{ quote .interval }}, honorLabels: true}
{{- end }}
{{- end }}
