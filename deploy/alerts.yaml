# Prometheus alert rules for one trimtab group and its standbys. docs/operations.md says what to do about each.
groups:
  - name: trimtab
    rules:
      - alert: TrimtabNoLeader
        expr: max(trimtab_leader) == 0 or absent(trimtab_leader)
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "No trimtab group holds the Lease, so nothing is reconciled."}
      - alert: TrimtabStageDown
        expr: trimtab_stage_up == 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "The {{ $labels.stage }} of {{ $labels.instance }} is not answering."}
      - alert: TrimtabKindUnlisted
        expr: trimtab_kind_unlisted == 1 and on (instance) trimtab_leader == 1
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.gvk }} cannot be listed, so none of its objects is reconciled."}
      - alert: TrimtabJournalFailing
        expr: trimtab_journal_failing == 1
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "The journal cannot be written, so nothing is created."}
      - alert: TrimtabCreateOutcomeUnknown
        expr: min_over_time(trimtab_open_intents[15m]) > 0 and on (instance) trimtab_leader == 1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "A create of {{ $labels.gvk }} has long had an unknown outcome."}
      - alert: TrimtabObjectsNotSynced
        expr: crossplane_managed_resource_exists - crossplane_managed_resource_synced > 0 and on (instance) trimtab_leader == 1
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} objects of {{ $labels.gvk }} are not Synced."}
      - alert: TrimtabDriftNotCorrected
        expr: trimtab_drifted > 0 and on (instance) trimtab_leader == 1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} objects of {{ $labels.gvk }} differ from AWS, and may not update it."}
      - alert: TrimtabWritesPaused
        expr: trimtab_paused_provider_configs > 0 and on (instance) trimtab_leader == 1
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} ProviderConfigs have been paused for an hour, so nothing is written through them."}
      - alert: TrimtabThrottled
        # Other providers count their calls under the same name.
        expr: >-
          sum by (service) (rate(trimtab_throttles_total[10m]))
          / sum by (service) (rate(upjet_resource_external_api_calls_total[10m]) and on (instance) trimtab_leader) > 0.2
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "AWS throttles over a fifth of the calls to {{ $labels.service }}."}
      - alert: TrimtabBacklog
        expr: min_over_time(trimtab_queue_depth[15m]) > 0 and trimtab_leader == 1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The queue of objects has not been empty for half an hour."}
      - alert: TrimtabChangeQueueFailing
        expr: trimtab_change_queues_failing > 0 and trimtab_leader == 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "A change queue cannot be used, so drift may wait for the next poll."}
