# Cases for `promtool test rules`. A series has one value a minute, and a case without exp_alerts expects silence.
rule_files: [alerts.yaml]
tests:
  - name: a handover is silent, and two standbys are not
    interval: 1m
    input_series:
      - {series: 'trimtab_leader{instance="a"}', values: 1x9 0x40}
      - {series: 'trimtab_leader{instance="b"}', values: 0x11 1x7 0x30}
    alert_rule_test:
      - {alertname: TrimtabNoLeader, eval_time: 11m}
      - {alertname: TrimtabNoLeader, eval_time: 19m}
      - {alertname: TrimtabNoLeader, eval_time: 24m}
      - alertname: TrimtabNoLeader
        eval_time: 26m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No trimtab group holds the Lease, so nothing is reconciled."}

  - name: no pod is scraped
    interval: 1m
    input_series:
      - {series: 'trimtab_leader{instance="a"}', values: 1x9 stale}
    alert_rule_test:
      - {alertname: TrimtabNoLeader, eval_time: 9m}
      - alertname: TrimtabNoLeader
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No trimtab group holds the Lease, so nothing is reconciled."}

  - name: a restart of a stage is silent, and a long absence is not
    interval: 1m
    input_series:
      - {series: 'trimtab_stage_up{instance="a", stage="watcher"}', values: 1 0x2 1x20}
      - {series: 'trimtab_stage_up{instance="a", stage="resolver"}', values: 1x9 0x20}
    alert_rule_test:
      - {alertname: TrimtabStageDown, eval_time: 3m}
      - {alertname: TrimtabStageDown, eval_time: 9m}
      - alertname: TrimtabStageDown
        eval_time: 16m
        exp_alerts:
          - exp_labels: {instance: a, stage: resolver, severity: critical}
            exp_annotations: {summary: "The resolver of a is not answering."}

  - name: a kind that the leader cannot list
    interval: 1m
    input_series:
      - &leader {series: 'trimtab_leader{instance="a"}', values: 1x150}
      - &standby {series: 'trimtab_leader{instance="b"}', values: 0x150}
      - {series: 'trimtab_kind_unlisted{instance="a", gvk="VPC"}', values: 1x9 0x9}
      - {series: 'trimtab_kind_unlisted{instance="b", gvk="VPC"}', values: 1x9 0x9}
    alert_rule_test:
      - {alertname: TrimtabKindUnlisted, eval_time: 4m}
      - alertname: TrimtabKindUnlisted
        eval_time: 6m
        exp_alerts:
          - exp_labels: {instance: a, gvk: VPC, severity: critical}
            exp_annotations: {summary: "VPC cannot be listed, so none of its objects is reconciled."}
      - {alertname: TrimtabKindUnlisted, eval_time: 11m}

  - name: a journal that fails
    interval: 1m
    input_series:
      - {series: 'trimtab_journal_failing{instance="a"}', values: 0x4 1x4 0x4}
    alert_rule_test:
      - {alertname: TrimtabJournalFailing, eval_time: 6m}
      - alertname: TrimtabJournalFailing
        eval_time: 8m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations: {summary: "The journal cannot be written, so nothing is created."}
      - {alertname: TrimtabJournalFailing, eval_time: 11m}

  - name: one create stays open, while those of another kind come and go
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_open_intents{instance="a", gvk="VPC"}', values: 0 1x60}
      - {series: 'trimtab_open_intents{instance="b", gvk="VPC"}', values: 0 1x60}
      - {series: 'trimtab_open_intents{instance="a", gvk="Subnet"}', values: 0 3x9 0 2x9 0 1x9 0 4x9}
    alert_rule_test:
      - {alertname: TrimtabCreateOutcomeUnknown, eval_time: 29m}
      - alertname: TrimtabCreateOutcomeUnknown
        eval_time: 35m
        exp_alerts:
          - exp_labels: {instance: a, gvk: VPC, severity: warning}
            exp_annotations: {summary: "A create of VPC has long had an unknown outcome."}

  - name: objects that stay out of sync are counted once
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'crossplane_managed_resource_exists{instance="a", gvk="VPC"}', values: 5x60}
      - {series: 'crossplane_managed_resource_exists{instance="b", gvk="VPC"}', values: 5x60}
      - {series: 'crossplane_managed_resource_synced{instance="a", gvk="VPC"}', values: 3x40 5x20}
      - {series: 'crossplane_managed_resource_synced{instance="b", gvk="VPC"}', values: 3x40 5x20}
    alert_rule_test:
      - {alertname: TrimtabObjectsNotSynced, eval_time: 29m}
      - alertname: TrimtabObjectsNotSynced
        eval_time: 31m
        exp_alerts:
          - exp_labels: {instance: a, gvk: VPC, severity: warning}
            exp_annotations: {summary: "2 objects of VPC are not Synced."}
      - {alertname: TrimtabObjectsNotSynced, eval_time: 42m}

  - name: drift that stays
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_drifted{instance="a", gvk="VPC"}', values: 3x9 0x9}
      - {series: 'trimtab_drifted{instance="b", gvk="VPC"}', values: 3x9 0x9}
    alert_rule_test:
      - {alertname: TrimtabDriftNotCorrected, eval_time: 4m}
      - alertname: TrimtabDriftNotCorrected
        eval_time: 6m
        exp_alerts:
          - exp_labels: {instance: a, gvk: VPC, severity: warning}
            exp_annotations: {summary: "3 objects of VPC differ from AWS, and may not update it."}
      - {alertname: TrimtabDriftNotCorrected, eval_time: 11m}

  - name: a freeze of over an hour
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_paused_provider_configs{instance="a"}', values: 2x70 0x9}
      - {series: 'trimtab_paused_provider_configs{instance="b"}', values: 2x70 0x9}
    alert_rule_test:
      - {alertname: TrimtabWritesPaused, eval_time: 59m}
      - alertname: TrimtabWritesPaused
        eval_time: 61m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations: {summary: "2 ProviderConfigs have been paused for an hour, so nothing is written through them."}
      - {alertname: TrimtabWritesPaused, eval_time: 72m}

  - name: throttles of one service, beside another provider whose series have the same name
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_throttles_total{instance="a", service="ec2"}', values: 0+30x60}
      - {series: 'upjet_resource_external_api_calls_total{instance="a", service="ec2"}', values: 0+100x60}
      - {series: 'upjet_resource_external_api_calls_total{instance="other", service="ec2"}', values: 0+900x60}
      - {series: 'trimtab_throttles_total{instance="a", service="iam"}', values: 0+10x60}
      - {series: 'upjet_resource_external_api_calls_total{instance="a", service="iam"}', values: 0+100x60}
    alert_rule_test:
      - {alertname: TrimtabThrottled, eval_time: 29m}
      - alertname: TrimtabThrottled
        eval_time: 35m
        exp_alerts:
          - exp_labels: {service: ec2, severity: warning}
            exp_annotations: {summary: "AWS throttles over a fifth of the calls to ec2."}

  - name: a queue that never empties
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_queue_depth{instance="a"}', values: 0 9x40 0 9x20}
      - {series: 'trimtab_queue_depth{instance="b"}', values: 0 9x40 0 9x20}
    alert_rule_test:
      - {alertname: TrimtabBacklog, eval_time: 29m}
      - alertname: TrimtabBacklog
        eval_time: 35m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations: {summary: "The queue of objects has not been empty for half an hour."}
      - {alertname: TrimtabBacklog, eval_time: 50m}

  - name: a change queue that fails
    interval: 1m
    input_series:
      - *leader
      - *standby
      - {series: 'trimtab_change_queues_failing{instance="a"}', values: 1x14 0x9}
      - {series: 'trimtab_change_queues_failing{instance="b"}', values: 1x14 0x9}
    alert_rule_test:
      - {alertname: TrimtabChangeQueueFailing, eval_time: 9m}
      - alertname: TrimtabChangeQueueFailing
        eval_time: 11m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations: {summary: "A change queue cannot be used, so drift may wait for the next poll."}
      - {alertname: TrimtabChangeQueueFailing, eval_time: 16m}
