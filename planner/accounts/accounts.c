#include "planner/accounts/accounts.h"

#include "common/engine/call.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/partition.h"
#include "planner/accounts/access.h"
#include "planner/step/explain.h"

#define FAILURE_LIFE (SECOND / 2)
#define AMBIENT_CHECK_LIFE (5 * SECOND)

struct waiter {
    struct waiter *next;
    char *region;
    account_done *done;
    void *context;
};

/* One question to STS. Each region has its own, so that an object with a wrong region fails alone. */
struct check {
    struct config *config;
    json_t *call, *access;
    bool flying;
    char *failure;
    int64_t failed_at;
};

struct config {
    struct accounts *accounts;
    const struct api_type *type;
    char *key;
    const char *name;
    /* What the spec and the Secret give now: @access, or else @problem, or neither while they are not known. */
    json_t *spec, *access;
    struct error problem;
    json_t *good; /* the last credentials that passed: { id, quota, partition, access, config } */
    bool frozen;
    int64_t asked_at;
    struct map checks;
    struct waiter *waiters;
};

static void serve(struct config *config);

static void announce_pause(const struct config *config, const json_t *object)
{
    json_auto_t *event = config->frozen ? json_pack("{s:s, s:s, s:s}", "type", "Normal", "reason", "WritesPaused",
                                                    "message", "No write goes to AWS through this ProviderConfig")
                                        : json_pack("{s:s, s:s, s:s}", "type", "Normal", "reason", "WritesResumed",
                                                    "message", "Writes to AWS go on");

    log_info(config->frozen ? "writes paused" : "writes resumed", "kind", config->type->id, "name", config->name);
    kube_event(config->accounts->kube, config->type->id, object, event);
}

/* Returns whether the pause has begun or ended. */
static bool follow_pause(struct config *config, const json_t *object)
{
    if (object_paused(object) == config->frozen)
        return false;
    config->frozen = !config->frozen;
    dispatch_freeze(config->accounts->dispatch, config->key, config->frozen);
    /* The last good credentials of one that goes while it is paused must not finish the deletes that it held back. */
    if (object)
        announce_pause(config, object);
    else
        json_decref(TAKE(config->good));
    return true;
}

/* Returns whether anything is different. */
static bool refresh(struct config *config)
{
    struct accounts *a = config->accounts;
    const struct type_cache *type_cache = object_cache_of_type(a->cache, config->type);
    const struct entry *entry = map_get(&type_cache->entries, config->name);
    json_auto_t *object = entry ? compressed_text_load(entry->text) : NULL;
    json_auto_t *access = NULL;
    json_t *spec = tree_get(object, "spec");
    struct error problem = { 0 };
    bool switched = follow_pause(config, object);

    if (config->type->namespaced)
        access_confine(spec, object_namespace(object));
    if (object_flaw(object))
        error_format(&problem, ERR_INVALID, "%s", object_flaw(object));
    bool allowed =
        entry && !problem.class &&
        (!config->type->namespaced || access_check_tenant(spec, object_namespace(object), &a->tenants, &problem) == 0);

    if (allowed && a->own_identity)
        access_use_own(spec);
    const json_t *state = kube_secret(a->kube, config->key, 0, allowed ? access_secret(spec, &problem) : NULL);

    if (!entry && type_cache->failure)
        error_format(&problem, ERR_SYSTEM, "%s", type_cache->failure);
    else if (!entry && type_cache->whole)
        error_format(&problem, ERR_MISSING,
                     "it does not exist: create it (in the group %s), or correct "
                     "spec.providerConfigRef",
                     config->type->group);
    else if (state || (entry && !problem.class && !access_secret(spec, &problem)))
        access = access_build(spec, state, &problem);
    if (access && a->preview && tree_true(object, "metadata.unapplied") &&
        access_check_unapplied(spec, state, &a->tenants, &problem) < 0)
        json_decref(TAKE(access));
    if (a->preview && tree_text(state, "error"))
        error_format(&problem, problem.class, "%s; or pass --own-identity, to sign in as this shell does",
                     problem.text);
    if (tree_equal(spec, config->spec) && tree_equal(access, config->access) &&
        text_equal(problem.text, config->problem.text))
        return switched;
    json_decref(config->spec);
    json_decref(config->access);
    config->spec = json_incref(spec);
    config->access = TAKE(access);
    config->problem = problem;
    return true;
}

/* Nothing shows that two unchecked ProviderConfigs lead to one account, so each has a quota of its own. */
static void accept_access(struct config *config, json_t *access, const char *id, const char *partition)
{
    const char *quota = text_equal(id, UNCHECKED_ACCOUNT) ? config->key : id;

    json_decref(config->good);
    config->good = json_pack("{s:s, s:s, s:s*, s:O, s:s}", "id", id, "quota", quota, "partition", partition, "access",
                             access, "config", config->key);
}

static bool is_unchecked(const struct config *config)
{
    return config->access && !tree_equal(config->access, tree_get(config->good, "access"));
}

static void on_identity(void *context, json_t *result)
{
    struct check *check = context;
    struct config *config = check->config;
    const char *id = tree_text(result, "tree.Account"), *arn = tree_text(result, "tree.Arn");
    bool recovered = check->failure != NULL, ok = tree_is(result, "outcome", "ok");

    check->flying = false;
    free(TAKE(check->failure));
    if (ok && !text_empty(id) && text_starts(arn, "arn:")) {
        AUTO_FREE char *partition = xstrndup(arn + strlen("arn:"), strcspn(arn + strlen("arn:"), ":"));

        bool current = check->access == config->access;
        bool moved = current && !is_unchecked(config) && !tree_is(config->good, "id", id);

        if (current && (moved || is_unchecked(config)))
            accept_access(config, check->access, id, partition);
        if (recovered || moved)
            config->accounts->changed(config->accounts->context, config->key);
    } else {
        check->failure = ok ? xstrdup("STS's reply names no account") : explain_result(check->call, result);
        check->failed_at = clock_steady();
    }
    serve(config);
}

/* Why STS has just refused the present credentials, or NULL while it is being asked. */
static const char *consult_sts(struct config *config, const char *region)
{
    static const struct service sts = { .name = "sts", .protocol = "query", .version = "2011-06-15" };
    static const struct op identity = { "GetCallerIdentity", .flags = OP_IDEMPOTENT, .service = &sts };
    struct scope scope = { .region = text_or(
                               region, partition_named(tree_text(config->spec, "endpoint.partitionId"))->home_region) };
    struct check *check = map_get(&config->checks, scope.region);
    struct error err;

    if (!check) {
        check = xalloc(sizeof(*check));
        *check = (struct check){ .config = config, .call = call_build(&identity, NULL, &scope, &err) };
        map_put(&config->checks, scope.region, check);
    }
    if (check->flying)
        return NULL;
    if (check->failure && check->access == config->access && clock_steady() - check->failed_at < FAILURE_LIFE)
        return check->failure;
    json_auto_t *account = json_pack("{s:O}", "access", config->access);

    json_decref(check->access);
    check->access = json_incref(config->access);
    check->flying = true;
    config->asked_at = clock_steady();
    dispatch_call(config->accounts->dispatch, check->call, account, true, on_identity, check);
    return NULL;
}

/* Returns false if the answer is not known yet. */
static bool answer(struct config *config, const struct waiter *waiter)
{
    const char *problem = config->problem.class ? config->problem.text : NULL;

    if (is_unchecked(config) && tree_true(config->spec, "skip_credentials_validation"))
        accept_access(config, config->access, UNCHECKED_ACCOUNT, tree_text(config->spec, "endpoint.partitionId"));
    if (is_unchecked(config))
        problem = consult_sts(config, waiter->region);
    /* Nobody waits for this answer: until it comes, executors turn down calls that are meant for another account. */
    else if (access_may_move(config->access) && clock_steady() - config->asked_at > AMBIENT_CHECK_LIFE)
        consult_sts(config, waiter->region);
    if (!problem && (!config->access || is_unchecked(config)))
        return false;
    bool usable = !problem || (config->problem.class == ERR_MISSING && config->good);
    json_auto_t *reply = usable
                             ? json_pack("{s:O, s:O*, s:o*}", "account", tree_get(config->good, "id"), "partition",
                                         tree_get(config->good, "partition"), "backoff", access_backoff(config->spec))
                             : json_object();

    if (config->frozen)
        tree_put(reply, "frozen", json_true());
    if (problem)
        tree_put(reply, usable ? "stale" : "error", tree_sprintf("ProviderConfig \"%s\": %s", config->name, problem));
    waiter->done(waiter->context, reply, usable ? config->good : NULL);
    return true;
}

static void waiter_free(struct waiter *waiter)
{
    free(waiter->region);
    free(waiter);
}

static void offer(struct config *config, struct waiter *waiter)
{
    if (answer(config, waiter)) {
        waiter_free(waiter);
        return;
    }
    waiter->next = config->waiters;
    config->waiters = waiter;
}

static void serve(struct config *config)
{
    for (struct waiter *waiter = TAKE(config->waiters), *next; waiter; waiter = next) {
        next = waiter->next;
        offer(config, waiter);
    }
}

void accounts_get(struct accounts *a, const struct api_type *type, const char *name, const char *region,
                  account_done *done, void *context)
{
    AUTO_FREE char *key = xasprintf("%s/%s", type->id, name);
    struct config *config = map_get(&a->configs, key);
    struct waiter *waiter = xalloc(sizeof(*waiter));

    if (!config) {
        config = xalloc(sizeof(*config));
        *config = (struct config){ .accounts = a, .type = type, .key = TAKE(key) };
        config->name = config->key + strlen(type->id) + 1;
        map_put(&a->configs, config->key, config);
        refresh(config);
    }
    *waiter = (struct waiter){ .region = xstrdup(region), .done = done, .context = context };
    offer(config, waiter);
}

void accounts_review(struct accounts *a, const char *key)
{
    struct config *config;

    MAP_EACH(config, &a->configs) {
        bool answered = config->access || config->problem.class;

        if ((key && !text_equal(key, config->key)) || !refresh(config))
            continue;
        if (answered)
            a->changed(a->context, config->key);
        serve(config);
    }
}

static void check_free(void *value)
{
    struct check *check = value;

    json_decref(check->call);
    json_decref(check->access);
    free(check->failure);
    free(check);
}

void accounts_close(struct accounts *a)
{
    tenant_rules_free(&a->tenants);
    for (struct config *config; (config = map_shift(&a->configs)); free(config)) {
        for (struct waiter *waiter = config->waiters, *next; waiter; waiter = next) {
            next = waiter->next;
            waiter_free(waiter);
        }
        map_clear(&config->checks, check_free);
        json_decref(config->spec);
        json_decref(config->access);
        json_decref(config->good);
        free(config->key);
    }
}
