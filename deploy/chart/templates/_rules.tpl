{{/*
The rules for the chosen kinds. types.json is the output of `trimtab kinds -o json`, and an item of .Values.kinds
chooses a type as --kinds does: by the first labels of its name or group, by its plural, or by its family.
An optional type is chosen only by an item that has its service, or by "all".
*/}}
{{- define "trimtab.rules" -}}
{{- $types := .Files.Get "types.json" | fromJsonArray }}
{{- $families := dict }}{{ $chosen := list }}{{ $used := dict }}
{{- range $type := $types }}
  {{- if eq $type.role "managed" }}
    {{- $wanted := false }}
    {{- range $item := $.Values.kinds | default (list "default") }}
      {{- $word := $item | trim | lower }}{{ $opening := printf "%s." $word }}
      {{- $byKind := hasPrefix $opening (printf "%s.%s." $type.kind $type.group | lower) }}
      {{- $byService := or (hasPrefix $opening (printf "%s." $type.group)) (and $byKind (contains "." $word)) }}
      {{- if or $byService (eq $word "all") (and (not $type.optional) (or $byKind (eq $word "default" $type.plural $type.family))) }}
        {{- $wanted = true }}{{ $_ := set $used $item true }}
      {{- end }}
    {{- end }}
    {{- if $wanted }}{{ $chosen = append $chosen $type }}{{ $_ := set $families $type.family true }}{{ end }}
  {{- end }}
{{- end }}
{{- range .Values.kinds }}
  {{- if not (hasKey $used .) }}{{ fail (printf "kinds: trimtab has no service, group or kind %q; write ec2, ec2.aws.upbound.io or Subnet.ec2" .) }}{{ end }}
{{- end }}
{{- range $types }}
  {{- if and (ne .role "managed") (hasKey $families .family) }}{{ $chosen = append $chosen . }}{{ end }}
{{- end }}

{{- $grants := list }}{{ $names := list }}{{ $managed := list }}
{{- range $chosen }}
  {{- $names = append $names (printf "%s.%s" .plural .group) }}
  {{- if eq .role "managed" }}{{ $managed = append $managed (last $names) }}{{ end }}
  {{- if eq .role "usage" }}
    {{- $grants = append $grants (list .group "list watch create patch delete" .plural) }}
  {{- else }}
    {{- $grants = concat $grants (list (list .group "list watch patch" .plural) (list .group "patch" (printf "%s/status" .plural))) }}
  {{- end }}
  {{- /* Some clusters ask for this before they accept a usage or a Secret that names the object as its owner. */}}
  {{- if eq .role "managed" }}{{ $grants = append $grants (list .group "update" (printf "%s/finalizers" .plural)) }}{{ end }}
{{- end }}
{{- range $chosen }}
  {{- range .references }}
    {{- if not (has . $names) }}
      {{- $parts := splitn "." 2 . }}{{ $grants = append $grants (list $parts._1 "list watch" $parts._0) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- $rules := dict }}
{{- range $grants }}
  {{- $key := printf "%s:%s" (first .) (index . 1) }}
  {{- $_ := set $rules $key (append (get $rules $key | default list) (last .)) }}
{{- end }}
{{- range $key, $resources := $rules }}
{{- $parts := split ":" $key }}
- apiGroups: [{{ $parts._0 }}]
  resources: [{{ $resources | uniq | sortAlpha | join ", " }}]
  verbs: [{{ $parts._1 | replace " " ", " }}]
{{- end }}
{{- /* Before it deletes a resource, trimtab gets the CRD to learn whether the object goes only because that does. */}}
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get{{ if .Values.installCRDs }}, create, patch{{ end }}]
  resourceNames:
    {{- sortAlpha (ternary $names $managed .Values.installCRDs) | toYaml | nindent 4 }}
{{- if .Values.beside }}
{{- /* A kind that has no CRD may be upstream's all the same, and not activated yet. */}}
- apiGroups: [apiextensions.crossplane.io]
  resources: [managedresourcedefinitions]
  verbs: [get]
{{- end }}
{{- end }}

{{- define "trimtab.secretRule" -}}
- apiGroups: [""]
  resources: [secrets]
  verbs: [list, watch, create, patch]
{{- end }}

{{/* For the release's own namespace, if its other Secrets are out of reach. RBAC cannot limit a create to one name. */}}
{{- define "trimtab.digestKeyRules" -}}
{{- if and .Values.rbac.secretNamespaces (not (has .Release.Namespace .Values.rbac.secretNamespaces)) }}
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [trimtab-digest-key]
    verbs: [list, watch]
{{- end }}
{{- end }}

{{/* Takes the root, Role or ClusterRole, its name, its namespace, and the ServiceAccount. */}}
{{- define "trimtab.binding" -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ index . 1 }}Binding
metadata:
  name: {{ index . 2 | quote }}
  {{- with index . 3 }}
  namespace: {{ quote . }}
  {{- end }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ index . 1 }}, name: {{ index . 2 | quote }}}
subjects:
  - {kind: ServiceAccount, name: {{ last . }}, namespace: {{ (first .).Release.Namespace | quote }}}
{{- end }}
