{{- $name := include "trimtab.name" . }}{{ $persistence := .Values.journal.persistence }}
{{- if and .Values.standby $persistence.enabled }}
{{- fail "standby and journal.persistence.enabled exclude each other: two pods cannot share one journal" }}
{{- end }}
{{- if and .Values.takeCRDs (not .Values.installCRDs) }}{{ fail "takeCRDs needs installCRDs" }}{{ end }}
{{- if and .Values.beside (or .Values.takeCRDs (not .Values.installCRDs)) }}{{ fail "beside needs installCRDs, and excludes takeCRDs" }}{{ end }}
{{- $sockets := dict "name" "sockets" "mountPath" "/run/trimtab" }}
{{- $common := list "--socket-dir=/run/trimtab" }}
{{- $kinds := ternary list (list (printf "--kinds=%s" (join "," .Values.kinds))) (empty .Values.kinds) }}
{{- if .Values.beside }}{{ $kinds = append $kinds "--beside" }}{{ end }}
{{- /* Every container gets SIGTERM at once, and the planner needs the others to finish its writes. */}}
{{- $linger := "--linger=25s" }}

{{- $watcher := concat $common $kinds (list $linger (printf "--lease-name=%s" $name) "--certs-dir=/tls/server" (printf "--webhook-port=%v" .Values.webhook.port) (printf "--webhook-service=%s/%s" .Release.Namespace $name)) }}
{{- if .Values.installCRDs }}{{ $watcher = append $watcher "--install-crds" }}{{ end }}
{{- if .Values.takeCRDs }}{{ $watcher = append $watcher "--take-crds" }}{{ end }}
{{- $resolver := concat $common $kinds }}
{{- with .Values.labelSelector }}{{ $resolver = append $resolver (printf "--label-selector=%s" .) }}{{ end }}
{{- $planner := concat $common $kinds (list (printf "--poll=%s" .Values.poll) (printf "--metrics-bind-address=:%v" .Values.metrics.port) (printf "--health-probe-bind-addr=:%v" .Values.health.port)) }}
{{- /* `helm upgrade --reuse-values` leaves out the values that the installed chart lacks. */}}
{{- with (.Values.tenants).endpoints }}{{ $planner = append $planner (printf "--tenant-endpoints=%s" (join "," .)) }}{{ end }}
{{- with (.Values.tenants).identityNamespaces }}{{ $planner = append $planner (printf "--tenant-identity-namespaces=%s" (join "," .)) }}{{ end }}
{{- if .Values.reclaim }}{{ $planner = append $planner "--reclaim" }}{{ end }}
{{- if .Values.executors.enabled }}
{{- $planner = concat $planner (list (printf "--executor-bind-address=:%v" .Values.executors.port) "--secret-key=/etc/trimtab/own.key" "--peer-keys=/etc/trimtab/peer.pub") }}
{{- end }}
{{- $executor := concat $common (list $linger (printf "--max-calls=%v" .Values.executor.maxCalls) (printf "--executor-probe-addr=:%v" .Values.health.executorPort)) }}

{{- /* The planner answers for every stage, so the others wait long enough for a hung planner to be restarted first. */}}
{{- /* A hung stage does not hear SIGTERM, so it is not given the pod's time to finish its writes. */}}
{{- define "trimtab.liveness" -}}
livenessProbe:
  httpGet: {path: /healthz/{{ last . }}, port: {{ (first .).Values.health.port }}}
  timeoutSeconds: 5
  failureThreshold: {{ ternary 3 12 (eq (last .) "planner") }}
  terminationGracePeriodSeconds: 5
{{- end -}}

apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "trimtab.metadata" (list . "" "group") | nindent 2 }}
spec:
  replicas: {{ ternary 2 1 .Values.standby }}
  strategy:
    type: {{ ternary "Recreate" "RollingUpdate" (or $persistence.enabled .Values.hostNetwork) }}
  selector:
    matchLabels:
      {{- include "trimtab.selector" (list . "group") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "trimtab.podLabels" (list . "group") | nindent 8 }}
      annotations:
        {{- merge (dict "eks.amazonaws.com/skip-containers" "watcher,resolver,planner" "kubectl.kubernetes.io/default-container" "planner") .Values.podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: {{ $name }}
      terminationGracePeriodSeconds: 45
      {{- if .Values.hostNetwork }}
      hostNetwork: true
      dnsPolicy: ClusterFirstWithHostNet
      {{- end }}
      {{- include "trimtab.pod" . | nindent 6 }}
      {{- include "trimtab.spread" (list . "group") | nindent 6 }}
      containers:
        - {{ include "trimtab.container" (list . "watcher" $watcher) | indent 10 | trim }}
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          ports:
            - {name: webhook, containerPort: {{ .Values.webhook.port }}}
          {{- include "trimtab.liveness" (list . "watcher") | nindent 10 }}
          volumeMounts:
            - {{ toJson $sockets }}
            - {name: token, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
            - {name: certificate, mountPath: /tls/server, readOnly: true}
        - {{ include "trimtab.container" (list . "resolver" $resolver) | indent 10 | trim }}
          {{- include "trimtab.liveness" (list . "resolver") | nindent 10 }}
          volumeMounts:
            - {{ toJson $sockets }}
        - {{ include "trimtab.container" (list . "planner" $planner) | indent 10 | trim }}
          ports:
            - {name: metrics, containerPort: {{ .Values.metrics.port }}}
            - {name: health, containerPort: {{ .Values.health.port }}}
            {{- if .Values.executors.enabled }}
            - {name: executors, containerPort: {{ .Values.executors.port }}}
            {{- end }}
          {{- include "trimtab.liveness" (list . "planner") | nindent 10 }}
          readinessProbe:
            httpGet: {path: /readyz, port: {{ .Values.health.port }}}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {{ toJson $sockets }}
            - {name: journal, mountPath: /var/lib/trimtab}
            {{- if .Values.executors.enabled }}
            - {name: keys, mountPath: /etc/trimtab, readOnly: true}
            {{- end }}
        - {{ include "trimtab.container" (list . "executor" $executor) | indent 10 | trim }}
          {{- /* With executors elsewhere, the planner's word on "any executor" says nothing of this one. */}}
          livenessProbe:
            httpGet: {path: /healthz, port: {{ .Values.health.executorPort }}}
            timeoutSeconds: 5
            terminationGracePeriodSeconds: 5
          {{- include "trimtab.executorSurroundings" (list . (list $sockets)) | nindent 10 }}
      volumes:
        - {name: sockets, emptyDir: {medium: Memory, sizeLimit: 1Mi}}
        - name: journal
          {{- if $persistence.enabled }}
          persistentVolumeClaim:
            claimName: {{ $persistence.existingClaim | default (printf "%s-journal" $name) | quote }}
          {{- else }}
          emptyDir: {}
          {{- end }}
        - {{ include "trimtab.tokenVolume" . | indent 10 | trim }}
        - name: certificate
          secret: {secretName: {{ include "trimtab.webhookSecret" . }}, defaultMode: 288}
        {{- if .Values.executors.enabled }}
        - {{ include "trimtab.keysVolume" (list . "planner" "executor") | indent 10 | trim }}
        {{- end }}
        {{- with .Values.executor.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- if and $persistence.enabled (not $persistence.existingClaim) }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "trimtab.metadata" (list . "-journal" "group") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with $persistence.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote $persistence.size }}}
{{- end }}
{{- if .Values.standby }}
---
{{ include "trimtab.budget" (list . "" "group") }}
{{- end }}
