#include "planner/calls/dispatch.h"

#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "planner/calls/fair_queue.h"

#define LEASE_MARGIN (2 * SECOND)
#define QUIET_RECHECK INT64_C(250)
enum { READ_PATIENCE = 3 }; /* how many call timeouts a read may spend in the queue */

struct executor {
    struct peer *peer;
    int64_t capacity, busy;
};

struct job {
    TAILQ_ENTRY(job) entry;
    json_t *call, *throttled;
    char *group;  /* its account and region, which share the executors fairly with others */
    char *config; /* of a write: the key of its ProviderConfig */
    struct token_bucket *bucket;
    struct executor *executor;
    int64_t expiry, sent_at;
    int64_t wait; /* of a long poll */
    bool urgent;
    call_done *done;
    void *context;
};

static void job_free(void *value)
{
    struct job *job = value;

    json_decref(job->call);
    json_decref(job->throttled);
    free(job->group);
    free(job->config);
    write_admission_leave(job->bucket);
    free(job);
}

static void finish(struct job *job, json_t *result)
{
    tree_put_text(result, "call", tree_text(job->call, "call"));
    job->done(job->context, result);
    job_free(job);
}

void dispatch_resume(struct dispatch *d)
{
    timer_ensure(&d->pump, 0);
}

void dispatch_call(struct dispatch *d, json_t *call, json_t *account, bool urgent, call_done *done, void *context)
{
    struct job *job = xalloc(sizeof(*job));

    *job = (struct job){ .call = json_copy(call), .urgent = urgent, .done = done, .context = context };
    json_object_del(job->call, "note");
    json_object_set(job->call, "account", tree_get(account, "access"));
    tree_put_text(job->call, "accountId", tree_text(account, "id"));
    job->group = xasprintf("%s %s", text_or(tree_text(account, "quota"), ""), tree_text(call, "region"));
    job->config = tree_true(call, "write") ? xstrdup(tree_text(account, "config")) : NULL;
    job->bucket = write_admission_join(&d->admission, call, tree_text(account, "quota"));
    job->wait = tree_int(call, "wait");
    job->expiry = tree_get(call, "deadline") ? tree_int(call, "deadline")
                                             : clock_wall() + job->wait + (READ_PATIENCE * d->call_timeout);
    TAILQ_INSERT_TAIL(&d->queues[!urgent], job, entry);
    dispatch_resume(d);
}

void dispatch_freeze(struct dispatch *d, const char *config, bool frozen)
{
    const struct job *job;

    if (!frozen) {
        map_remove(&d->frozen, config);
        return;
    }
    map_put(&d->frozen, config, d);
    MAP_EACH(job, &d->flying)
        if (text_equal(job->config, config))
            link_send(job->executor->peer, "recall",
                      json_pack("{s:O, s:O}", "id", tree_get(job->call, "id"), "call", tree_get(job->call, "call")));
    dispatch_resume(d);
}

/* What the executors can take on. One that has fallen quiet may be frozen or cut off, and is given nothing. */
struct room {
    struct executor *least_busy;
    int64_t vacant;
    bool quiet;
};

static struct room find_room(const struct dispatch *d)
{
    struct room room = { 0 };
    struct executor *executor;

    MAP_EACH(executor, &d->executors) {
        room.quiet = room.quiet || peer_is_quiet(executor->peer);
        if (executor->busy >= executor->capacity || peer_is_quiet(executor->peer))
            continue;
        room.vacant += executor->capacity - executor->busy;
        if (!room.least_busy || executor->busy < room.least_busy->busy)
            room.least_busy = executor;
    }
    return room;
}

bool dispatch_has_executor(const struct dispatch *d)
{
    const struct executor *executor;

    MAP_EACH(executor, &d->executors)
        if (!peer_is_quiet(executor->peer))
            return true;
    return false;
}

static void count(json_t *counts, const struct job *job)
{
    AUTO_FREE char *counter = xasprintf("%s.%s", tree_text(job->call, "service.name"), tree_text(job->call, "action"));

    tree_put(counts, counter, json_integer(tree_int(counts, counter) + 1));
}

static void send_job(struct dispatch *d, struct job *job, struct executor *executor, int64_t now)
{
    AUTO_FREE char *id = xasprintf("%lld", (long long)++d->last_id);
    int64_t deadline = tree_true(job->call, "write") ? job->expiry : now + d->call_timeout;
    /* Read ahead of our own clock, so that a pause between the two can only shorten the call's time. */
    int64_t base = peer_clock(executor->peer);

    token_bucket_sent(job->bucket, now);
    tree_put(job->call, "id", json_integer(d->last_id));
    tree_put(job->call, "deadline",
             json_integer(base + min64(deadline, d->kube->lease_until) + job->wait - clock_wall()));
    tree_put(job->call, "call", tree_sprintf("%s-%s", d->run, id));
    count(d->counts, job);
    job->executor = executor;
    job->sent_at = now;
    executor->busy += !job->wait;
    map_put(&d->flying, id, job);
    if (!job->wait)
        index_add(&d->groups, job->group, id, job);
    link_send(executor->peer, "call", json_incref(job->call));
}

static void land(struct dispatch *d, const char *id, struct job *job, enum bucket_feedback news)
{
    token_bucket_answered(job->bucket, news, job->sent_at, clock_wall());
    index_remove(&d->groups, job->group, id);
    job->executor->busy -= !job->wait;
    map_remove(&d->flying, id);
}

static void expire(struct job *job)
{
    json_auto_t *result = job->throttled ? json_incref(job->throttled)
                                         : json_pack("{s:s, s:s}", "outcome", "unsent", "message",
                                                     "no executor could take the call in time");

    finish(job, result);
}

static void withhold(struct job *job)
{
    json_auto_t *result =
        json_pack("{s:s, s:s, s:s}", "outcome", "unsent", "code", "Paused", "message", "the ProviderConfig is paused");

    finish(job, result);
}

/* Returns when this queue next needs a look. */
static int64_t pump_queue(struct dispatch *d, struct job_queue *queue, int64_t now)
{
    /* A write is not begun with so little time left that its outcome would be unknown. */
    int64_t margin = d->call_timeout / 4, next = INT64_MAX;
    struct room room = d->kube->lease_until - now > LEASE_MARGIN ? find_room(d) : (struct room){ 0 };

    for (struct job *job = TAILQ_FIRST(queue), *after; job; job = after) {
        int64_t own = (int64_t)map_size(index_get(&d->groups, job->group));
        bool fits = room.least_busy && (job->urgent ? fair_queue_admits : fair_queue_admits_routine)(own, room.vacant);
        int64_t turn = fits ? token_bucket_next(job->bucket, now) : INT64_MAX;

        after = TAILQ_NEXT(job, entry);
        /* A read loses nothing by queueing behind others that get through. */
        if (!tree_get(job->call, "deadline"))
            job->expiry = max64(job->expiry, job->bucket->progressed + (job->throttled ? 0 : d->call_timeout));
        if (job->config && map_get(&d->frozen, job->config)) {
            TAILQ_REMOVE(queue, job, entry);
            withhold(job);
        } else if (now >= job->expiry - margin) {
            TAILQ_REMOVE(queue, job, entry);
            expire(job);
        } else if (turn > now) {
            next = min64(next, min64(job->expiry - margin, turn));
        } else {
            TAILQ_REMOVE(queue, job, entry);
            send_job(d, job, room.least_busy, now);
            room = find_room(d);
        }
    }
    return room.quiet && !TAILQ_EMPTY(queue) ? min64(next, now + QUIET_RECHECK) : next;
}

static void pump(void *context)
{
    struct dispatch *d = context;
    int64_t now = clock_wall(), next = pump_queue(d, &d->queues[0], now);

    next = min64(next, pump_queue(d, &d->queues[1], now));
    if (next != INT64_MAX)
        timer_ensure(&d->pump, next - now);
}

static void requeue(struct dispatch *d, struct job *job)
{
    job->executor = NULL;
    TAILQ_INSERT_HEAD(&d->queues[!job->urgent], job, entry);
}

static void on_result(void *context, struct peer *peer, json_t *body)
{
    struct dispatch *d = context;
    AUTO_FREE char *id = tree_dump(tree_get(body, "id"));
    struct job *job = map_get(&d->flying, id);
    bool throttled = tree_is(body, "outcome", "throttled");

    if (!job || job->executor->peer != peer)
        return;
    if (throttled || text_among(tree_text(body, "outcome"), "ok refused"))
        land(d, id, job, throttled ? BUCKET_THROTTLED : BUCKET_ACCEPTED);
    else
        land(d, id, job, BUCKET_NO_FEEDBACK);
    dispatch_resume(d);
    tree_put_text(body, "executor", peer_run(peer));
    if (d->wrote && tree_true(job->call, "write"))
        d->wrote(d->context, tree_text(body, "requestId"));
    if (throttled) {
        count(d->throttles, job);
        json_decref(job->throttled);
        job->throttled = json_incref(body);
    }
    if (throttled || (tree_is(body, "outcome", "unsent") && tree_is(body, "code", "Draining")))
        requeue(d, job);
    else
        finish(job, body);
}

static char *executor_key(const struct peer *peer)
{
    return xasprintf("%p", (const void *)peer);
}

static void on_capacity(void *context, struct peer *peer, json_t *body)
{
    struct dispatch *d = context;
    AUTO_FREE char *key = executor_key(peer);
    struct executor *executor = map_get(&d->executors, key);

    if (!executor) {
        executor = xalloc(sizeof(*executor));
        executor->peer = peer;
        map_put(&d->executors, key, executor);
        log_info("executor joined", "run", peer_run(peer));
    }
    executor->capacity = min64(tree_int(body, "calls"), INT32_MAX);
    dispatch_resume(d);
    d->changed(d->context);
}

static void on_down(void *context, struct peer *peer)
{
    struct dispatch *d = context;
    AUTO_FREE char *key = executor_key(peer);
    AUTO_FREE struct executor *executor = map_remove(&d->executors, key);
    json_auto_t *result = json_pack("{s:s, s:b, s:s, s:s}", "outcome", "unknown", "lost", true, "executor",
                                    peer_run(peer), "message", "the executor was lost during the call");
    struct job *job;

    MAP_EACH(job, &d->flying) {
        if (job->executor != executor)
            continue;
        land(d, job_cursor.key, job, BUCKET_NO_FEEDBACK);
        if (tree_true(job->call, "write"))
            finish(job, result);
        else
            requeue(d, job);
    }
    dispatch_resume(d);
}

int dispatch_open(struct dispatch *d, const struct options *options, struct error *err)
{
    static const struct msg_field capacity[] = { { "calls", JSON_INTEGER, MSG_REQUIRED }, { 0 } };
    static const struct msg_field result[] = { { "id", JSON_INTEGER, MSG_REQUIRED },
                                               { "outcome", JSON_STRING, MSG_REQUIRED },
                                               { 0 } };
    static const struct msg_route routes[] = {
        { "capacity", "executor", capacity, on_capacity },
        { "result", "executor", result, on_result },
        { 0 },
    };
    struct link_config config = { "planner", routes, .down = on_down, .context = d };
    struct wire_place remote = { .address = options->executor_address, options->secret_key, options->peer_keys };

    TAILQ_INIT(&d->queues[0]);
    TAILQ_INIT(&d->queues[1]);
    d->pump = (struct timer){ .fire = pump, .context = d };
    d->admission.span = d->call_timeout / 4;
    write_admission_open(&d->admission);
    d->run = text_random(3);
    d->counts = json_object();
    d->throttles = json_object();
    d->link = link_serve(options->socket_dir, &config, err);
    return d->link ? executor_listener_init(&d->listener, &remote, &config, d->kube, d->call_timeout, err) : -1;
}

void dispatch_close(struct dispatch *d)
{
    struct job *flying;

    executor_listener_free(&d->listener);
    link_close(TAKE(d->link));
    timer_stop(&d->pump);
    for (size_t i = 0; i < ARRAY_LEN(d->queues); i++)
        for (struct job *job = TAILQ_FIRST(&d->queues[i]), *after; job; job = after) {
            after = TAILQ_NEXT(job, entry);
            job_free(job);
        }
    MAP_EACH(flying, &d->flying) {
        land(d, flying_cursor.key, flying, BUCKET_NO_FEEDBACK);
        job_free(flying);
    }
    map_clear(&d->executors, free);
    map_clear(&d->frozen, NULL);
    write_admission_close(&d->admission);
    rewrites_close(&d->rewrites);
    json_decref(TAKE(d->counts));
    json_decref(TAKE(d->throttles));
    free(TAKE(d->run));
}
