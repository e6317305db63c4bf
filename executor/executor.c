#include "executor/executor.h"

#include "common/ipc/link.h"
#include "common/ipc/loop.h"
#include "common/ipc/server.h"
#include "common/util/clock.h"
#include "common/util/file.h"
#include "common/util/log.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/broker.h"
#include "executor/credentials/profile.h"
#include "executor/credentials/variant.h"
#include "executor/protocol/result.h"

/* Calls may be on their way when draining begins. Staying to turn them down spares the planner an unknown outcome. */
#define DRAIN_GRACE INT64_C(200)
#define ROOTS_LIMIT ((size_t)4 * 1024 * 1024)
enum { MOST_PROBES = 32 };

struct executor {
    int64_t capacity; /* 0 while draining */
    struct link *link;
    struct peer *planner;
    struct broker *broker;
    char *roots;
    bool read_only;
    int64_t linger;
    struct server *probe;
    struct timer rest, closing;
};

static void announce(const struct executor *e)
{
    link_send(e->planner, "capacity", json_pack("{s:I}", "calls", (json_int_t)e->capacity));
}

static void on_rest(void *context)
{
    const struct executor *e = context;

    if (broker_idle(e->broker))
        loop_exit(0);
}

/* A draining executor leaves once it has no calls. */
static void expect_rest(struct executor *e)
{
    if (!e->capacity)
        timer_start(&e->rest, e->planner ? DRAIN_GRACE : 0);
}

static void answer(void *context, json_t *result)
{
    struct executor *e = context;

    link_send(e->planner, "result", result);
    expect_rest(e);
}

static void on_call(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct executor *e = context;
    CLEANUP(result_free) struct result late = { 0 };

    if (e->read_only && tree_true(body, "write")) {
        result_fail(&late, OUTCOME_UNSENT, "InvalidCall", "a plan makes no write");
    } else if (!e->capacity) {
        result_fail(&late, OUTCOME_UNSENT, "Draining", "the executor is stopping");
    } else {
        broker_start(e->broker, body);
        return;
    }
    answer(e, result_message(&late, body, &(struct credentials){ 0 }));
}

static void on_recall(void *context, UNUSED struct peer *peer, json_t *body)
{
    const struct executor *e = context;

    broker_recall(e->broker, tree_int(body, "id"));
    log_info("call recalled", "call", tree_text(body, "call"));
}

static void on_up(void *context, struct peer *peer)
{
    struct executor *e = context;

    e->planner = peer;
    log_info("joined the planner", "run", peer_run(peer));
    announce(e);
}

static void on_down(void *context, UNUSED struct peer *peer)
{
    struct executor *e = context;

    e->planner = NULL;
    broker_cancel(e->broker);
    if (timer_running(&e->closing))
        timer_start(&e->closing, 0);
    expect_rest(e);
}

static const struct msg_field call_fields[] = {
    { "deadline", JSON_INTEGER, MSG_REQUIRED },
    { "account", JSON_OBJECT, MSG_REQUIRED },
    { "service", JSON_OBJECT, MSG_REQUIRED },
    { "params", JSON_OBJECT, MSG_OPTIONAL },
    { 0 },
};

static const struct msg_field recall_fields[] = { { "id", JSON_INTEGER, MSG_REQUIRED }, { 0 } };

static const struct msg_route routes[] = {
    { .type = "call", .from = "planner", .fields = call_fields, .handle = on_call },
    { .type = "recall", .from = "planner", .fields = recall_fields, .handle = on_recall },
    { 0 },
};

static void stop(void *state)
{
    struct executor *e = state;

    timer_stop(&e->rest);
    timer_stop(&e->closing);
    server_close(e->probe);
    broker_free(e->broker);
    link_close(e->link);
    free(e->roots);
    free(e);
}

static int read_roots(char **roots, struct error *err)
{
    const char *path = getenv("AWS_CA_BUNDLE");

    if (text_empty(path))
        return 0;
    AUTO_FREE char *pem = file_read(path, ROOTS_LIMIT, NULL, err);

    if (!pem)
        return error_wrap(err, "AWS_CA_BUNDLE");
    if (!strstr(pem, "CERTIFICATE-----"))
        return error_set(err, ERR_INVALID, "AWS_CA_BUNDLE: %s holds no certificate in PEM form", path);
    *roots = TAKE(pem);
    return 0;
}

static void on_closing(void *context)
{
    struct executor *e = context;

    e->capacity = 0;
    announce(e);
    broker_end_waits(e->broker);
    expect_rest(e);
}

/* Any answer shows that the loop turns. Having no planner is nothing that a restart would mend. */
static unsigned answer_probe(UNUSED void *context, struct server_exchange *x)
{
    bool known = text_equal(x->path, "/healthz");

    buffer_text(&x->reply, known ? "ok\n" : "not found; this address serves /healthz\n");
    return known ? 200 : 404;
}

static int open_probe(struct executor *e, const char *address, struct error *err)
{
    if (address)
        e->probe =
            server_open(&(struct server_config){ "executor health", address, answer_probe, e, MOST_PROBES }, err);
    return e->probe || !address ? 0 : -1;
}

static void *start(const struct options *options, struct error *err)
{
    profile_set_personal(options->preview != NULL);
    json_auto_t *variant = variant_of_process(err);
    char *roots = NULL;

    if (!variant || read_roots(&roots, err) < 0)
        return NULL;
    struct executor *e = xalloc(sizeof(*e));
    struct link_config config = { .stage = "executor", .routes = routes, .up = on_up, .down = on_down, .context = e };

    e->capacity = options->max_calls;
    e->roots = roots;
    e->read_only = options->preview != NULL;
    e->broker = broker_new(roots, variant, answer, e);
    e->rest = (struct timer){ .fire = on_rest, .context = e };
    e->closing = (struct timer){ .fire = on_closing, .context = e };
    e->linger = options->linger;
    struct wire_place remote = { .address = options->planner_address, options->secret_key, options->peer_keys };

    e->link = remote.address ? link_connect_remote(&remote, &config, err)
                             : link_connect(options->socket_dir, "planner", &config, err);
    if (e->link && open_probe(e, options->executor_probe_address, err) == 0)
        return e;
    stop(e);
    return NULL;
}

static void drain(void *state)
{
    struct executor *e = state;

    timer_start(&e->closing, e->planner ? e->linger : 0);
}

const struct stage executor_stage = {
    .name = "executor",
    .command = "trimtab-executor",
    .summary = "Signs, sends, pages and decodes the planner's AWS calls.",
    .program = PROGRAM_EXECUTOR,
    .start = start,
    .drain = drain,
    .stop = stop,
};
