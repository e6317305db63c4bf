{{- $name := include "trimtab.name" . }}{{ $wide := printf "%s:%s" .Release.Namespace $name -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "trimtab.metadata" (list . "" "group") | nindent 2 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ quote $wide }}
rules:
  {{- include "trimtab.rules" . | trim | nindent 2 }}
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
  {{- if not .Values.rbac.secretNamespaces }}
  {{- include "trimtab.secretRule" . | nindent 2 }}
  {{- end }}
---
{{ include "trimtab.binding" (list . "ClusterRole" $wide "" $name) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "trimtab.metadata" (list . "" "group") | nindent 2 }}
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [{{ $name }}]
    verbs: [get, update]
  {{- include "trimtab.digestKeyRules" . }}
---
{{ include "trimtab.binding" (list . "Role" $name .Release.Namespace $name) }}
{{- range uniq .Values.rbac.secretNamespaces }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ printf "%s:secrets" $wide | quote }}
  namespace: {{ quote . }}
rules:
  {{- include "trimtab.secretRule" $ | nindent 2 }}
---
{{ include "trimtab.binding" (list $ "Role" (printf "%s:secrets" $wide) . $name) }}
{{- end }}
---
# Crossplane's own role takes this one in, so that it can compose these kinds. Without Crossplane it grants nothing.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "%s:compose" $wide | quote }}
  labels:
    rbac.crossplane.io/aggregate-to-crossplane: "true"
rules:
  {{- range include "trimtab.rules" . | fromYamlArray }}
  {{- if eq (join " " .verbs) "list watch patch" }}
  - apiGroups: [{{ first .apiGroups }}]
    resources: [{{ join ", " .resources }}]
    verbs: [get, list, watch, create, update, patch, delete]
  {{- end }}
  {{- end }}
