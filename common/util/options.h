/* options.h - every command-line flag, in one table, so that `trimtab run` and the stages agree on names, checks and
 * defaults, and `trimtab run` can hand each stage its own. */
#pragma once
#include "common/util/error.h"

/* What `trimtab journal list --state` takes. */
#define OPTIONS_STATES "ok|drifted|pending|open|changing|waiting|blocked|unavailable|paused"

enum program {
    PROGRAM_WATCHER = 1 << 0,
    PROGRAM_RESOLVER = 1 << 1,
    PROGRAM_PLANNER = 1 << 2,
    PROGRAM_EXECUTOR = 1 << 3,
    PROGRAM_RUN = 1 << 4,
    PROGRAM_CRDS = 1 << 5,
    PROGRAM_PLAN = 1 << 6,
    PROGRAM_IMPORT = 1 << 7,
    PROGRAM_JOURNAL = 1 << 8,
    PROGRAM_KINDS = 1 << 9,
    PROGRAM_POLICY = 1 << 10,
    PROGRAM_SWITCH = 1 << 11,
};

/* The values of a flag that may be repeated. */
struct words {
    const char *items[256];
    size_t count;
};

/* Text points into argv. Durations are milliseconds. */
struct options {
    const char *kubeconfig, *context, *state_dir, *socket_dir, *metrics_address, *health_address;
    const char *executor_address, *planner_address, *secret_key, *peer_keys, *executor_probe_address;
    const char *certs_dir, *webhook_service, *webhook_url, *webhook_ca, *make_secrets;
    const char *service;
    bool index;
    const char *kinds, *label_selector, *lease_name;
    const char *default_tags, *ignore_tag_keys, *ignore_tag_prefixes;
    const char *tenant_endpoints, *tenant_identity_namespaces;
    const char *namespace;
    const char *preview, *output, *region, *vpc, *provider_config, *since, *state;
    const char *subject; /* the one argument that is no flag, of `trimtab journal`, `plan` or `switch` */
    const char *apply, *back, *save_dir;
    const char *change_queue;
    struct words files, kind, tags;
    bool own_identity;
    bool manage, follow, read_only, fail_on_drift;
    const char *idle_flag; /* one of upstream's that was given and has no effect, or NULL */
    int64_t executors, max_calls, history, webhook_port, poll, settle, call_timeout, linger, part, relay, timeout;
    bool install_crds, take_crds, beside, skip_default_tags, reclaim, debug;
};

/* Reads @argv from index 1 on, and the environment. The caller gives --kinds to registry_select.
 * Returns 0 to go on, or 1 once it has answered --help or --version.
 * @name and @summary head the help. */
MUST_CHECK int options_parse(struct options *options, enum program program, const char *name, const char *summary,
                             int argc, char **argv, struct error *err);

/* A new array of the arguments that give @program these options. */
json_t *options_arguments(const struct options *options, enum program program);
/* A new array of @program's flags, less upstream's idle ones: { name, letter, value, help }. The first two have their
 * dashes. A value in lower case lists the choices between bars, and a switch has none. */
json_t *options_describe(enum program program);
