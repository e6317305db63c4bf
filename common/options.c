#include "common/options.h"

#include "common/clock.h"
#include "common/text.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>

enum flag_type { FLAG_SWITCH, FLAG_TEXT, FLAG_NUMBER, FLAG_DURATION };
enum { EVERY_STAGE = PROGRAM_WATCHER | PROGRAM_RESOLVER | PROGRAM_PLANNER | PROGRAM_EXECUTOR, FIRST_CODE = 256 };

#define AT(member) offsetof(struct options, member)

/* `trimtab run` takes every flag that it hands on or needs itself. */
static const struct flag {
    const char *name, *value;
    enum flag_type type;
    size_t offset;
    unsigned programs;
    const char *fallback, *help;
    int64_t least, most;
    unsigned alone; /* programs that take it too, but never from `trimtab run` */
} flags[] = {
    { "kubeconfig", "FILE", FLAG_TEXT, AT(kubeconfig), PROGRAM_WATCHER, NULL,
      "the cluster to serve; without it, the cluster that this pod runs in" },
    { "context", "NAME", FLAG_TEXT, AT(context), PROGRAM_WATCHER, NULL,
      "the kubeconfig's context to use in place of its current one" },
    { "state-dir", "DIR", FLAG_TEXT, AT(state_dir), EVERY_STAGE, NULL,
      "required: a folder on a local disk, for the journal and the sockets" },
    { "socket-dir", "DIR", FLAG_TEXT, AT(socket_dir), EVERY_STAGE, NULL, "another folder for the sockets" },
    { "install-crds", NULL, FLAG_SWITCH, AT(install_crds), PROGRAM_WATCHER, NULL, "apply trimtab's CRDs at start" },
    { "executors", "N", FLAG_NUMBER, AT(executors), 0, "2", "how many executors to start", 0, 64 },
    { "executor-bind-address", "[HOST]:PORT", FLAG_TEXT, AT(executor_address), PROGRAM_PLANNER, NULL,
      "let executors in other pods join here, over TCP with CURVE" },
    { "planner-address", "HOST:PORT", FLAG_TEXT, AT(planner_address), 0, NULL,
      "join the planner of another pod; no --state-dir is needed then", .alone = PROGRAM_EXECUTOR },
    { "secret-key", "FILE", FLAG_TEXT, AT(secret_key), PROGRAM_PLANNER, NULL,
      "for TCP: this side's key, from `trimtab keys`", .alone = PROGRAM_EXECUTOR },
    { "peer-keys", "FILE", FLAG_TEXT, AT(peer_keys), PROGRAM_PLANNER, NULL,
      "for TCP: the public keys of the other side, one a line", .alone = PROGRAM_EXECUTOR },
    { "max-calls", "N", FLAG_NUMBER, AT(max_calls), PROGRAM_EXECUTOR, "16",
      "how many AWS calls one executor has in flight at most", 1, 1024 },
    { "poll", "DURATION", FLAG_DURATION, AT(poll), PROGRAM_PLANNER, "10m", "how often to look for drift" },
    { "settle", "DURATION", FLAG_DURATION, AT(settle), PROGRAM_PLANNER, "1m",
      "how long AWS may take to show a write; no absence is believed sooner" },
    { "call-timeout", "DURATION", FLAG_DURATION, AT(call_timeout), PROGRAM_PLANNER, "20s",
      "how long an AWS call may take before its outcome counts as unknown" },
    { "skip-default-tags", NULL, FLAG_SWITCH, AT(skip_default_tags), PROGRAM_PLANNER, NULL,
      "do not add the crossplane-kind, -name and -providerconfig tags" },
    { "metrics-bind-address", "[HOST]:PORT", FLAG_TEXT, AT(metrics_address), PROGRAM_PLANNER, NULL,
      "serve /metrics here" },
    { "health-probe-bind-addr", "[HOST]:PORT", FLAG_TEXT, AT(health_address), PROGRAM_PLANNER, NULL,
      "serve /healthz and /readyz here" },
    { "webhook-port", "PORT", FLAG_NUMBER, AT(webhook_port), PROGRAM_WATCHER, "9443",
      "the conversion webhook's port; not opened, since every kind has one version", 0, 65535 },
    { "debug", NULL, FLAG_SWITCH, AT(debug), EVERY_STAGE, NULL, "log every call and write" },
};

static bool applies(const struct flag *flag, enum program program)
{
    return program == PROGRAM_RUN ? flag->programs || !flag->alone : (flag->programs | flag->alone) & program;
}

static int store(struct options *options, const struct flag *flag, const char *text, struct error *err)
{
    void *place = (char *)options + flag->offset;
    char *end = NULL;

    if (flag->type == FLAG_SWITCH) {
        if (text && !text_among(text, "true false"))
            return error_set(err, ERR_INVALID, "--%s takes true or false, not \"%s\"", flag->name, text);
        *(bool *)place = !text_equal(text, "false");
        return 0;
    }
    if (text_empty(text) || text_starts(text, "--"))
        return error_set(err, ERR_INVALID, "--%s needs a value (%s)", flag->name, flag->value);
    if (flag->type == FLAG_TEXT) {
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

static void print_help(enum program program, const char *name, const char *summary)
{
    printf("Usage: %s --state-dir DIR [FLAG...]\n\n%s\n\nFlags:\n", name, summary);
    for (const struct flag *flag = flags; flag < flags + ARRAY_LEN(flags); flag++) {
        if (!applies(flag, program))
            continue;
        printf("  --%s%s%s\n      %s", flag->name, flag->value ? " " : "", text_or(flag->value, ""), flag->help);
        if (flag->fallback)
            printf(" (default %s)", flag->fallback);
        putchar('\n');
    }
    puts("  --help\n      print this text\n  --version\n      print the version");
}

int options_parse(struct options *options, enum program program, const char *name, const char *summary, int argc,
                  char **argv, struct error *err)
{
    struct option known[ARRAY_LEN(flags) + 3] = { { "help", no_argument, NULL, 'h' },
                                                  { "version", no_argument, NULL, 'V' } };
    size_t count = 2;

    *options = (struct options){ 0 };
    for (size_t i = 0; i < ARRAY_LEN(flags); i++) {
        if (flags[i].fallback && store(options, &flags[i], flags[i].fallback, err) < 0)
            return -1;
        if (applies(&flags[i], program))
            known[count++] = (struct option){ flags[i].name, flags[i].value ? required_argument : optional_argument,
                                              NULL, FIRST_CODE + (int)i };
    }
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == 'h')
            print_help(program, name, summary);
        if (code == 'V')
            printf("%s %s\n", name, TRIMTAB_VERSION);
        if (code == 'h' || code == 'V')
            return 1;
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE && !strchr("hV", optopt))
            return error_set(err, ERR_INVALID, "-%c is not a flag; see %s --help", optopt, name);
        if (code < FIRST_CODE)
            return error_set(err, ERR_INVALID, "%s %s; see %s --help", argv[optind - 1],
                             code == ':' ? "needs a value" : "is not a flag", name);
        if (store(options, &flags[code - FIRST_CODE], optarg, err) < 0)
            return -1;
    }
    if (optind < argc)
        return error_set(err, ERR_INVALID, "unexpected argument \"%s\"; see %s --help", argv[optind], name);
    if (!options->state_dir && !options->planner_address)
        return error_set(err, ERR_INVALID, "--state-dir is required; see %s --help", name);
    if (!options->executors && !options->executor_address)
        return error_set(err, ERR_INVALID, "--executors 0 needs --executor-bind-address, so that others can join");
    if ((options->secret_key || options->peer_keys) && !options->executor_address && !options->planner_address)
        return error_set(err, ERR_INVALID, "--secret-key and --peer-keys are for TCP, and need --%s",
                         program == PROGRAM_EXECUTOR ? "planner-address" : "executor-bind-address");
    options->socket_dir = text_or(options->socket_dir, options->state_dir);
    return 0;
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
        else if (flag->type == FLAG_TEXT && *(const char *const *)place)
            text = xasprintf("--%s=%s", flag->name, *(const char *const *)place);
        else if (flag->type == FLAG_NUMBER || flag->type == FLAG_DURATION)
            text = xasprintf("--%s=%" PRId64 "%s", flag->name, *(const int64_t *)place,
                             flag->type == FLAG_DURATION ? "ms" : "");
        if (text)
            json_array_append_new(arguments, json_string_nocheck(text));
    }
    return arguments;
}
