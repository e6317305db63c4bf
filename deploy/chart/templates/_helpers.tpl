{{- define "trimtab.name" -}}
{{- ternary .Release.Name (printf "%s-trimtab" .Release.Name) (contains "trimtab" .Release.Name) | replace "." "-" | trunc 44 | trimSuffix "-" -}}
{{- end }}

{{/* Takes the root and a component. */}}
{{- define "trimtab.selector" -}}
app.kubernetes.io/name: trimtab
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes the root, a suffix for the name, and a component. */}}
{{- define "trimtab.metadata" -}}
name: {{ include "trimtab.name" (first .) }}{{ index . 1 }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "trimtab.selector" . | nindent 2 }}
{{- end }}

{{- define "trimtab.webhookSecret" -}}
{{- .Values.webhook.existingSecret | default (printf "%s-webhook" (include "trimtab.name" .)) | quote -}}
{{- end }}

{{- define "trimtab.keysSecret" -}}
{{- .Values.executors.existingSecret | default (printf "%s-keys" (include "trimtab.name" .)) | quote -}}
{{- end }}

{{/* Takes the root and a component. */}}
{{- define "trimtab.podLabels" -}}
{{- include "trimtab.selector" . }}
{{- with (first .).Values.podLabels }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{- define "trimtab.pod" -}}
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
{{- range $key, $value := dict "imagePullSecrets" .Values.image.pullSecrets "nodeSelector" .Values.nodeSelector "tolerations" .Values.tolerations "affinity" .Values.affinity "priorityClassName" .Values.priorityClassName }}
{{- if $value }}
{{ toYaml (dict $key $value) }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes the root and a component. */}}
{{- define "trimtab.spread" -}}
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        {{- include "trimtab.selector" . | nindent 8 }}
{{- end }}

{{/* Takes the root, a stage, and a list of its arguments. */}}
{{- define "trimtab.container" -}}
{{- $root := first . }}{{ $stage := index . 1 }}{{ $image := $root.Values.image }}{{ $own := get $root.Values $stage -}}
name: {{ $stage }}
image: {{ printf "%s%s" $image.repository (ternary (printf "@%s" $image.digest) (printf ":%s" ($image.tag | default $root.Chart.AppVersion)) (not (empty $image.digest))) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
command: [trimtab-{{ $stage }}]
args:
  {{- concat (last .) (ternary (list "--debug") list $root.Values.debug) $own.extraArgs | toYaml | nindent 2 }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
terminationMessagePolicy: FallbackToLogsOnError
resources:
  {{- toYaml $own.resources | nindent 2 }}
{{- end }}

{{/* The volume that Kubernetes would otherwise mount in every container. */}}
{{- define "trimtab.tokenVolume" -}}
name: token
projected:
  sources:
    - serviceAccountToken: {path: token, expirationSeconds: 3600}
    - configMap:
        name: kube-root-ca.crt
        items: [{key: ca.crt, path: ca.crt}]
    - downwardAPI:
        items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]
{{- end }}

{{/* Takes the root, the side whose secret key is mounted, and the side whose public key is. */}}
{{- define "trimtab.keysVolume" -}}
name: keys
secret:
  secretName: {{ include "trimtab.keysSecret" (first .) }}
  defaultMode: 288
  items:
    - {key: {{ index . 1 }}.key, path: own.key}
    - {key: {{ last . }}.pub, path: peer.pub}
{{- end }}

{{/* Takes the root and a list of the executor's own mounts. */}}
{{- define "trimtab.executorSurroundings" -}}
{{- $executor := (first .).Values.executor -}}
volumeMounts:
  {{- concat (last .) $executor.volumeMounts | toYaml | nindent 2 }}
{{- range $key := list "env" "envFrom" }}
{{- with get $executor $key }}
{{ toYaml (dict $key .) }}
{{- end }}
{{- end }}
{{- end }}

{{/* Takes what trimtab.metadata takes. */}}
{{- define "trimtab.budget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "trimtab.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "trimtab.selector" . | nindent 6 }}
{{- end }}
