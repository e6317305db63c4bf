#include "common/util/options.h"

#include "common/util/clock.h"
#include "common/util/label_selector.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>

enum flag_type { FLAG_SWITCH, FLAG_TEXT, FLAG_TEXT_OR_EMPTY, FLAG_WORDS, FLAG_NUMBER, FLAG_DURATION, FLAG_IDLE };
enum {
    EVERY_STAGE = PROGRAM_WATCHER | PROGRAM_RESOLVER | PROGRAM_PLANNER | PROGRAM_EXECUTOR,
    PLANS = PROGRAM_PLAN | PROGRAM_SWITCH,
    PREVIEWS = PLANS | PROGRAM_IMPORT,
    FIRST_CODE = 256,
    FIRST_NEGATION = 512
};

#define AT(member) offsetof(struct options, member)
/* Upstream has it, so a deployment may pass it, and it means nothing here. */
#define IDLE(name, value) name, value, FLAG_IDLE, .also = EVERY_STAGE | PROGRAM_RUN

static const struct flag {
    const char *name, *value;
    enum flag_type type;
    size_t offset;
    unsigned programs; /* the stages that take it, and get it from `trimtab run` */
    const char *fallback, *help;
    int64_t least, most;
    unsigned also;         /* other programs that take it */
    const char *variables; /* the first of these that is set stands in for the flag */
    char letter;
} flags[] = {
    { "kubeconfig", "FILE", FLAG_TEXT, AT(kubeconfig), PROGRAM_WATCHER, NULL,
      "the cluster to serve; without it, the cluster that this pod runs in" },
    { "kubeconfig", "FILE", FLAG_TEXT, AT(kubeconfig), 0, NULL,
      "the cluster to read; without it, as kubectl: KUBECONFIG or ~/.kube/config, or else this pod's",
      .also = PREVIEWS },
    { "context", "NAME", FLAG_TEXT, AT(context), PROGRAM_WATCHER, NULL,
      "the kubeconfig's context to use in place of its current one", .also = PREVIEWS },
    { "own-identity", NULL, FLAG_SWITCH, AT(own_identity), 0, NULL,
      "in a plan or an import: sign in to AWS as this shell does, whatever source a ProviderConfig names",
      .also = PREVIEWS | PROGRAM_PLANNER },
    { "state-dir", "DIR", FLAG_TEXT, AT(state_dir), EVERY_STAGE, NULL,
      "required: a folder on a local disk, for the journal and the sockets", .also = PROGRAM_JOURNAL,
      .variables = "TRIMTAB_STATE_DIR" },
    { "socket-dir", "DIR", FLAG_TEXT, AT(socket_dir), EVERY_STAGE, NULL, "another folder for the sockets" },
    { "install-crds", NULL, FLAG_SWITCH, AT(install_crds), PROGRAM_WATCHER, NULL,
      "apply trimtab's CRDs at start; if somebody else serves any of them, change none and exit" },
    { "take-crds", NULL, FLAG_SWITCH, AT(take_crds), PROGRAM_WATCHER, NULL,
      "with --install-crds: replace the CRDs that another provider or another trimtab serves; needed only once" },
    { "beside", NULL, FLAG_SWITCH, AT(beside), PROGRAM_WATCHER | PROGRAM_RESOLVER | PROGRAM_PLANNER, NULL,
      "with --install-crds: leave upstream's CRDs and their objects alone, until `trimtab switch` hands them over" },
    { "relay", "FD", FLAG_NUMBER, AT(relay), 0, NULL,
      "only make the requests that come over this socket; `trimtab switch` passes this", 3, INT32_MAX,
      PROGRAM_WATCHER },
    { "make-secrets", "NAME", FLAG_TEXT, AT(make_secrets), 0, NULL,
      "only create the Secrets NAME-webhook and NAME-keys where they are missing, and exit", .also = PROGRAM_WATCHER },
    { "linger", "DURATION", FLAG_DURATION, AT(linger), 0, NULL,
      "after SIGTERM, serve the planner until it has stopped, for at most this long",
      .also = PROGRAM_WATCHER | PROGRAM_EXECUTOR },
    { "executors", "N", FLAG_NUMBER, AT(executors), 0, "2", "how many executors to start", 0, 64, PROGRAM_RUN },
    { "executor-bind-address", "[HOST]:PORT", FLAG_TEXT, AT(executor_address), PROGRAM_PLANNER, NULL,
      "let executors in other pods join here, over TCP with CURVE" },
    { "planner-address", "HOST:PORT", FLAG_TEXT, AT(planner_address), 0, NULL,
      "join the planner of another pod; no --state-dir is needed then", .also = PROGRAM_EXECUTOR },
    { "secret-key", "FILE", FLAG_TEXT, AT(secret_key), PROGRAM_PLANNER, NULL,
      "for TCP: this side's key, from `trimtab keys`", .also = PROGRAM_EXECUTOR },
    { "peer-keys", "FILE", FLAG_TEXT, AT(peer_keys), PROGRAM_PLANNER, NULL,
      "for TCP: the public keys of the other side, one a line", .also = PROGRAM_EXECUTOR },
    { "executor-probe-addr", "[HOST]:PORT", FLAG_TEXT, AT(executor_probe_address), 0, NULL,
      "serve this executor's own /healthz here", .also = PROGRAM_EXECUTOR },
    { "max-calls", "N", FLAG_NUMBER, AT(max_calls), PROGRAM_EXECUTOR, "16",
      "how many AWS calls one executor has in flight at most", 1, 1024 },
    { "poll", "DURATION", FLAG_DURATION, AT(poll), PROGRAM_PLANNER, "10m", "how often to look for drift" },
    { "history", "N", FLAG_NUMBER, AT(history), PROGRAM_PLANNER, "20000", "how many writes the journal remembers", 1,
      10000000 },
    { "settle", "DURATION", FLAG_DURATION, AT(settle), PROGRAM_PLANNER, "1m",
      "how long AWS may take to show a write; no absence is believed sooner", .also = PLANS },
    { "call-timeout", "DURATION", FLAG_DURATION, AT(call_timeout), PROGRAM_PLANNER, "20s",
      "how long an AWS call may take before its outcome counts as unknown", .also = PREVIEWS },
    { "skip-default-tags", NULL, FLAG_SWITCH, AT(skip_default_tags), PROGRAM_PLANNER, NULL,
      "do not add the crossplane-kind, -name and -providerconfig tags", .also = PLANS },
    { "reclaim", NULL, FLAG_SWITCH, AT(reclaim), PROGRAM_PLANNER, NULL,
      "after a cluster is lost: before any first create, look for a resource with the object's crossplane-* tags",
      .also = PLANS },
    { "default-tags", "KEY=VALUE,...", FLAG_TEXT, AT(default_tags), PROGRAM_PLANNER, NULL,
      "tags for every resource, under those of its spec", .also = PLANS },
    { "ignore-tag-keys", "KEY,...", FLAG_TEXT, AT(ignore_tag_keys), PROGRAM_PLANNER, NULL,
      "tags that others own, and that are never removed", .also = PREVIEWS },
    { "ignore-tag-prefixes", "PREFIX,...", FLAG_TEXT, AT(ignore_tag_prefixes), PROGRAM_PLANNER, NULL,
      "the same for every key that starts so", .also = PREVIEWS },
    { "tenant-endpoints", "URL,...", FLAG_TEXT, AT(tenant_endpoints), PROGRAM_PLANNER, NULL,
      "the endpoints that a namespaced ProviderConfig may name: https://HOST[:PORT], or https://*.HOST if Dynamic",
      .also = PREVIEWS },
    { "tenant-identity-namespaces", "NAMESPACE,...", FLAG_TEXT, AT(tenant_identity_namespaces), PROGRAM_PLANNER, NULL,
      "the namespaces whose ProviderConfigs may use the executors' own AWS identity; * is all", .also = PREVIEWS },
    { "metrics-bind-address", "[HOST]:PORT", FLAG_TEXT, AT(metrics_address), PROGRAM_PLANNER, NULL,
      "serve /metrics here", .variables = "METRICS_BIND_ADDRESS" },
    { "health-probe-bind-addr", "[HOST]:PORT", FLAG_TEXT, AT(health_address), PROGRAM_PLANNER, NULL,
      "serve /healthz and /readyz here", .variables = "HEALTH_PROBE_BIND_ADDRESS" },
    { "webhook-port", "PORT", FLAG_NUMBER, AT(webhook_port), PROGRAM_WATCHER, "9443", "the conversion webhook's port",
      0, 65535, PROGRAM_CRDS, "WEBHOOK_PORT" },
    { "certs-dir", "DIR", FLAG_TEXT_OR_EMPTY, AT(certs_dir), PROGRAM_WATCHER, NULL,
      "the webhook's tls.crt, tls.key and ca.crt; without it /tls/server, or with --install-crds one of our own",
      .variables = "CERTS_DIR TLS_SERVER_CERTS_DIR WEBHOOK_TLS_CERT_DIR" },
    { "webhook-service", "NAMESPACE/NAME", FLAG_TEXT, AT(webhook_service), PROGRAM_WATCHER, "crossplane-system/trimtab",
      "the Service before the webhook, for the CRDs to name", .also = PROGRAM_CRDS },
    { "webhook-url", "URL", FLAG_TEXT, AT(webhook_url), 0, NULL, "or the webhook's URL, which ends in /convert",
      .also = PROGRAM_CRDS },
    { "webhook-ca", "FILE", FLAG_TEXT, AT(webhook_ca), 0, NULL, "the authority that the API server is to trust for it",
      .also = PROGRAM_CRDS },
    { "service", "NAME", FLAG_TEXT, AT(service), 0, NULL, "only this service's kinds", .also = PROGRAM_KINDS },
    { "index", NULL, FLAG_SWITCH, AT(index), 0, NULL, "only the list of kinds", .also = PROGRAM_KINDS },
    { "kinds", "LIST", FLAG_TEXT, AT(kinds), PROGRAM_WATCHER | PROGRAM_RESOLVER | PROGRAM_PLANNER, NULL,
      "services, groups or kinds, such as iam,ec2.aws.upbound.io,Bucket.s3; or all; without it, default: a fixed set "
      "of 80",
      .also = PROGRAM_PLAN | PROGRAM_CRDS | PROGRAM_POLICY },
    { "read-only", NULL, FLAG_SWITCH, AT(read_only), 0, NULL, "only what observing, plan and import need",
      .also = PROGRAM_POLICY },
    { "change-queue", "URL|ARN", FLAG_TEXT, AT(change_queue), 0, NULL,
      "also what a ProviderConfig needs to take events from this queue", .also = PROGRAM_POLICY },
    { "part", "N", FLAG_NUMBER, AT(part), 0, NULL, "only the Nth of the parts that each fit a managed policy", 1, 100,
      PROGRAM_POLICY },
    { "label-selector", "SELECTOR", FLAG_TEXT, AT(label_selector), PROGRAM_RESOLVER, NULL,
      "manage only the objects whose labels match, as with kubectl -l", .also = PROGRAM_PLAN },
    { "lease-name", "NAME", FLAG_TEXT, AT(lease_name), PROGRAM_WATCHER, "trimtab",
      "the Lease; groups that manage different objects need one each" },
    { "debug", NULL, FLAG_SWITCH, AT(debug), EVERY_STAGE, NULL, "log every call and write", .letter = 'd',
      .also = PREVIEWS },
    { "preview", "FILE", FLAG_TEXT, AT(preview), 0, NULL, "refuse every write; `trimtab plan` and `import` pass this",
      .also = EVERY_STAGE },
    { "filename", "FILE|DIR", FLAG_WORDS, AT(files), 0, NULL,
      "manifests to preview as if applied; - is standard input; may be repeated", .also = PROGRAM_PLAN, .letter = 'f' },
    { "fail-on-drift", NULL, FLAG_SWITCH, AT(fail_on_drift), 0, NULL,
      "exit with 1 if there is drift that will not be corrected", .also = PROGRAM_PLAN },
    { "output", "text|json|markdown", FLAG_TEXT, AT(output), 0, "text",
      "for people, for scripts, or as a comment for a pull request", .also = PROGRAM_PLAN, .letter = 'o' },
    { "output", "text|json", FLAG_TEXT, AT(output), 0, "text", "for people or for scripts",
      .also = PROGRAM_JOURNAL | PROGRAM_KINDS | PROGRAM_SWITCH, .letter = 'o' },
    { "apply", "SERVICE", FLAG_TEXT, AT(apply), 0, NULL,
      "save this service's objects, stop upstream's package and hand its CRDs to trimtab", .also = PROGRAM_SWITCH },
    { "back", "SERVICE", FLAG_TEXT, AT(back), 0, NULL, "undo --apply", .also = PROGRAM_SWITCH },
    { "save-dir", "DIR", FLAG_TEXT, AT(save_dir), 0, ".", "where --apply saves the objects", .also = PROGRAM_SWITCH },
    { "timeout", "DURATION", FLAG_DURATION, AT(timeout), 0, "10m", "how long --apply and --back wait for any one step",
      .also = PROGRAM_SWITCH },
    { "region", "REGION", FLAG_TEXT, AT(region), 0, NULL, "required: the region to look in", .also = PROGRAM_IMPORT },
    { "kind", "KIND", FLAG_WORDS, AT(kind), 0, NULL,
      "only this kind or service, such as Subnet or ec2; may be repeated", .also = PROGRAM_IMPORT | PROGRAM_JOURNAL },
    { "tag", "KEY[=VALUE]", FLAG_WORDS, AT(tags), 0, NULL,
      "only resources with this tag, and their rules, routes and associations; may be repeated",
      .also = PROGRAM_IMPORT },
    { "vpc", "ID", FLAG_TEXT, AT(vpc), 0, NULL, "only this VPC and what is in it", .also = PROGRAM_IMPORT },
    { "namespace", "NAME", FLAG_TEXT, AT(namespace), 0, NULL, "print namespaced objects, in this namespace",
      .also = PROGRAM_IMPORT, .letter = 'n' },
    { "provider-config", "[KIND/]NAME", FLAG_TEXT, AT(provider_config), 0, "default",
      "the ProviderConfig that leads to the account; with --namespace, one there or a ClusterProviderConfig",
      .also = PROGRAM_IMPORT },
    { "manage", NULL, FLAG_SWITCH, AT(manage), 0, NULL,
      "print objects that update their resources too; deleting one still leaves its resource", .also = PROGRAM_IMPORT },
    { "state", OPTIONS_STATES, FLAG_TEXT, AT(state), 0, NULL, "list: only the objects in this state",
      .also = PROGRAM_JOURNAL },
    { "since", "TIME", FLAG_TEXT, AT(since), 0, NULL, "history: from a duration ago, such as 2h, or an RFC 3339 time",
      .also = PROGRAM_JOURNAL },
    { "follow", NULL, FLAG_SWITCH, AT(follow), 0, NULL, "history: go on printing writes as they are made",
      .also = PROGRAM_JOURNAL },
    { IDLE("sync", "DURATION"), .letter = 's' },
    { IDLE("poll-state-metric", "DURATION") },
    { IDLE("max-reconcile-rate", "N") },
    { IDLE("leader-election", NULL), .letter = 'l' },
    { IDLE("enable-management-policies", NULL) },
    { IDLE("enable-external-secret-stores", NULL) },
    { IDLE("enable-changelogs", NULL), .variables = "ENABLE_CHANGE_LOGS" },
    { IDLE("changelogs-socket-path", "PATH") },
    { IDLE("namespace", "NAME") },
    { IDLE("provider-ttl", "N") },
    { IDLE("terraform-version", "VERSION") },
    { IDLE("terraform-provider-version", "VERSION") },
    { IDLE("terraform-provider-source", "SOURCE") },
    { IDLE("terraform-native-provider-path", "PATH") },
};

static bool applies(const struct flag *flag, enum program program)
{
    return ((flag->programs | flag->also) & program) || (program == PROGRAM_RUN && flag->programs);
}

static bool is_text(const struct flag *flag)
{
    return flag->type == FLAG_TEXT || flag->type == FLAG_TEXT_OR_EMPTY;
}

static int store(struct options *options, const struct flag *flag, const char *text, struct error *err)
{
    void *place = (char *)options + flag->offset;
    char *end = NULL;

    if (flag->type == FLAG_IDLE) {
        options->idle_flag = flag->name;
        return 0;
    }
    if (flag->type == FLAG_SWITCH) {
        if (text && !text_among(text, "true false"))
            return error_set(err, ERR_INVALID, "--%s takes true or false, not \"%s\"", flag->name, text);
        *(bool *)place = !text_equal(text, "false");
        return 0;
    }
    if ((text_empty(text) && flag->type != FLAG_TEXT_OR_EMPTY) || text_starts(text, "--"))
        return error_set(err, ERR_INVALID, "--%s needs a value (%s)", flag->name, flag->value);
    if (flag->type == FLAG_WORDS) {
        struct words *words = place;

        if (words->count == ARRAY_LEN(words->items))
            return error_set(err, ERR_INVALID, "--%s is given more than %zu times", flag->name, words->count);
        words->items[words->count++] = text;
        return 0;
    }
    if (is_text(flag)) {
        *(const char **)place = text;
        return 0;
    }
    if (flag->type == FLAG_DURATION)
        return clock_duration(text, place, err) < 0 ? error_wrap(err, "--%s", flag->name) : 0;
    int64_t number = strtoll(text, &end, 10);

    if (*end || number < flag->least || number > flag->most)
        return error_set(err, ERR_INVALID, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                         flag->name, flag->least, flag->most, text);
    *(int64_t *)place = number;
    return 0;
}

static bool needs_state(enum program program)
{
    return !(program & (PROGRAM_CRDS | PROGRAM_KINDS | PROGRAM_POLICY | PREVIEWS));
}

static void print_help(enum program program, const char *name, const char *summary)
{
    const char *operands = program == PROGRAM_JOURNAL  ? "COMMAND [OBJECT] "
                           : program == PROGRAM_PLAN   ? "[KIND/NAME] "
                           : program == PROGRAM_SWITCH ? "[SERVICE] "
                                                       : "";

    printf("Usage: %s %s%s[FLAG...]\n\n%s\n\nFlags:\n", name, operands, needs_state(program) ? "--state-dir DIR " : "",
           summary);
    for (const struct flag *flag = flags; flag < flags + ARRAY_LEN(flags); flag++) {
        if (!applies(flag, program) || flag->type == FLAG_IDLE)
            continue;
        printf("  --%s%s%s", flag->name, flag->value ? " " : "", text_or(flag->value, ""));
        if (flag->letter)
            printf(", -%c", flag->letter);
        printf("\n      %s", flag->help);
        if (flag->fallback)
            printf(" (default %s)", flag->fallback);
        if (flag->variables)
            printf(" [%s]", flag->variables);
        putchar('\n');
    }
    puts("  --help\n      print this text\n  --version\n      print the version");
}

static int store_defaults(struct options *options, const struct flag *flag, enum program program, struct error *err)
{
    json_auto_t *variables = tree_split(applies(flag, program) ? flag->variables : NULL, " ");
    json_t *variable;

    TREE_EACH(variable, variables) {
        const char *text = getenv(json_string_value(variable));

        if (!text_empty(text))
            return store(options, flag, text, err) < 0 ? error_wrap(err, "%s", json_string_value(variable)) : 0;
    }
    return flag->fallback ? store(options, flag, flag->fallback, err) : 0;
}

static int check(const struct options *options, enum program program, const char *name, struct error *err)
{
    json_auto_t *selector = selector_parse(options->label_selector, err);
    const char *lease = text_or(options->lease_name, "");

    if (!selector)
        return error_wrap(err, "--label-selector");
    if (lease[strspn(lease, "abcdefghijklmnopqrstuvwxyz0123456789-")])
        return error_set(err, ERR_INVALID, "--lease-name takes lower-case letters, digits and dashes");
    if (!options->state_dir && !options->planner_address && !options->make_secrets && !options->relay &&
        needs_state(program))
        return error_set(err, ERR_INVALID, "--state-dir is required; see %s --help", name);
    if (options->own_identity && program == PROGRAM_PLANNER && !options->preview)
        return error_set(err, ERR_INVALID, "--own-identity is only for trimtab plan and import");
    if (options->take_crds && !options->install_crds && !options->make_secrets)
        return error_set(err, ERR_INVALID, "--take-crds needs --install-crds");
    if (options->beside && (program & (PROGRAM_RUN | PROGRAM_WATCHER)) &&
        (!options->install_crds || options->take_crds))
        return error_set(err, ERR_INVALID, "--beside needs --install-crds, and excludes --take-crds");
    if (!!options->apply + !!options->back + !!options->subject > 1)
        return error_set(err, ERR_INVALID, "give one service: by itself, after --apply or after --back");
    if (!text_among(options->output, program == PROGRAM_PLAN ? "text json markdown" : "text json"))
        return error_set(err, ERR_INVALID, "--output takes %s, not \"%s\"",
                         program == PROGRAM_PLAN ? "text, json or markdown" : "text or json", options->output);
    if (!options->executors && !options->executor_address)
        return error_set(err, ERR_INVALID, "--executors 0 needs --executor-bind-address, so that others can join");
    if ((options->secret_key || options->peer_keys) && !options->executor_address && !options->planner_address)
        return error_set(err, ERR_INVALID, "--secret-key and --peer-keys are for TCP, and need --%s",
                         program == PROGRAM_EXECUTOR ? "planner-address" : "executor-bind-address");
    return 0;
}

/* What getopt_long needs to know of one program's flags. A switch also has its opposite, --no-NAME. */
struct grammar {
    struct option known[(2 * ARRAY_LEN(flags)) + 3];
    char opposites[ARRAY_LEN(flags)][48];
    char letters[16];
};

static void describe(struct grammar *g, enum program program)
{
    struct option *next = g->known + 2;

    *g = (struct grammar){ { { "help", no_argument, NULL, 'h' }, { "version", no_argument, NULL, 'V' } },
                           .letters = "-:h" };
    for (int i = 0; i < (int)ARRAY_LEN(flags); i++) {
        const struct flag *flag = &flags[i];
        size_t used = strlen(g->letters);

        if (!applies(flag, program))
            continue;
        *next++ =
            (struct option){ flag->name, flag->value ? required_argument : optional_argument, NULL, FIRST_CODE + i };
        snprintf(g->opposites[i], sizeof(g->opposites[i]), "no-%s", flag->name);
        if (!flag->value)
            *next++ = (struct option){ g->opposites[i], no_argument, NULL, FIRST_NEGATION + i };
        if (flag->letter)
            snprintf(g->letters + used, sizeof(g->letters) - used, "%c%s", flag->letter, flag->value ? ":" : "");
    }
}

static const struct flag *flag_for(int code)
{
    if (code >= FIRST_CODE)
        return &flags[code - (code >= FIRST_NEGATION ? FIRST_NEGATION : FIRST_CODE)];
    for (const struct flag *flag = flags; flag < flags + ARRAY_LEN(flags); flag++)
        if (flag->letter && flag->letter == code)
            return flag;
    return NULL;
}

/* getopt_long takes any unique prefix, which the next flag to be added could make mean something else. */
static bool is_abbreviated(const char *word, const struct flag *flag, int code)
{
    return code >= FIRST_CODE &&
           strcspn(word, "=") < strlen(code >= FIRST_NEGATION ? "--no-" : "--") + strlen(flag->name);
}

int options_parse(struct options *options, enum program program, const char *name, const char *summary, int argc,
                  char **argv, struct error *err)
{
    struct grammar grammar;

    *options = (struct options){ 0 };
    describe(&grammar, program);
    for (size_t i = 0; i < ARRAY_LEN(flags); i++)
        if (store_defaults(options, &flags[i], program, err) < 0)
            return -1;
    optind = 0;
    for (int code, at = 1; (code = getopt_long(argc, argv, grammar.letters, grammar.known, NULL)) != -1; at = optind) {
        const struct flag *flag = flag_for(code);

        if (code == 1 && (program & (PROGRAM_JOURNAL | PLANS)) && !options->subject) {
            options->subject = optarg;
            continue;
        }
        if (code == 1)
            return error_set(err, ERR_INVALID, "unexpected argument \"%s\"; see %s --help", optarg, name);
        if (code == 'h')
            print_help(program, name, summary);
        if (code == 'V')
            printf("%s %s\n", name, TRIMTAB_VERSION);
        if (code == 'h' || code == 'V')
            return 1;
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE && !strchr("hV", optopt))
            return error_set(err, ERR_INVALID, "-%c is not a flag; see %s --help", optopt, name);
        if (!flag || is_abbreviated(argv[at], flag, code))
            return error_set(err, ERR_INVALID, "%s %s; see %s --help", argv[at],
                             code == ':' ? "needs a value" : "is not a flag", name);
        if (store(options, flag, code >= FIRST_NEGATION ? "false" : optarg, err) < 0)
            return -1;
    }
    if (optind < argc)
        return error_set(err, ERR_INVALID, "unexpected argument \"%s\"; see %s --help", argv[optind], name);
    options->socket_dir = text_or(options->socket_dir, options->state_dir);
    return check(options, program, name, err);
}

json_t *options_arguments(const struct options *options, enum program program)
{
    json_t *arguments = json_array();

    for (const struct flag *flag = flags; flag < flags + ARRAY_LEN(flags); flag++) {
        const void *place = (const char *)options + flag->offset;
        AUTO_FREE char *text = NULL;

        if (!(flag->programs & program))
            continue;
        if (flag->type == FLAG_SWITCH && *(const bool *)place)
            text = xasprintf("--%s", flag->name);
        else if (is_text(flag) && *(const char *const *)place)
            text = xasprintf("--%s=%s", flag->name, *(const char *const *)place);
        else if (flag->type == FLAG_NUMBER || flag->type == FLAG_DURATION)
            text = xasprintf("--%s=%" PRId64 "%s", flag->name, *(const int64_t *)place,
                             flag->type == FLAG_DURATION ? "ms" : "");
        if (text)
            json_array_append_new(arguments, json_string_nocheck(text));
    }
    return arguments;
}

json_t *options_describe(enum program program)
{
    json_t *described = json_array();

    for (const struct flag *flag = flags; flag < flags + ARRAY_LEN(flags); flag++)
        if (applies(flag, program) && flag->type != FLAG_IDLE)
            json_array_append_new(described,
                                  json_pack("{s:o, s:o*, s:s*, s:s}", "name", tree_sprintf("--%s", flag->name),
                                            "letter", flag->letter ? tree_sprintf("-%c", flag->letter) : NULL, "value",
                                            flag->value, "help", flag->help));
    return described;
}
