/* trimtab-planner: wires the parts of planner.h together. */
#include "common/ipc/stage.h"
#include "common/schema/registry.h"
#include "planner/changes/changes.h"
#include "planner/preview/preview.h"
#include "planner/schedule/commit.h"
#include "planner/schedule/history.h"
#include "planner/schedule/schedule.h"
#include "planner/schedule/timings.h"
#include "planner/status/health.h"
#include "planner/status/metrics.h"
#include "planner/status/probes.h"

struct process {
    struct planner planner;  /* first, so that a callback's context is the process too */
    struct preview *preview; /* NULL unless this is a plan or an import */
    struct changes changes;
    struct health health;
    struct probes *probes;
    struct timer deadline;
};

static struct changes *changes_of(void *context)
{
    return &((struct process *)context)->changes;
}

static void on_entry_changed(void *context, struct entry *entry, json_t *object)
{
    struct planner *p = context;

    if (entry->type_cache->type->role == TYPE_MANAGED)
        resource_changed(p, entry, object);
    if (entry->type_cache->type->role == TYPE_CONFIG)
        accounts_review(&p->accounts, entry->key);
    usage_observe(&p->usage, entry, object);
    changes_observe(changes_of(context), entry, object);
}

static void on_entry_removing(void *context, struct entry *entry)
{
    struct planner *p = context;

    changes_observe(changes_of(context), entry, NULL);
    if (entry->type_cache->type->role == TYPE_MANAGED)
        resource_removing(entry);
    if (entry->type_cache->type->role == TYPE_CONFIG)
        accounts_review(&p->accounts, entry->key);
    usage_observe(&p->usage, entry, NULL);
}

/* A kind that is not active any more counts until its last pass has ended. */
static void tell_kinds(struct planner *p)
{
    json_t *kinds = registry_active();
    const struct resource *r;

    MAP_EACH(r, &p->running)
        if (!r->type->selected)
            json_array_append_new(kinds, json_string(r->type->id));
    kube_tell_kinds(&p->kube, kinds);
}

static void on_listed(void *context, struct type_cache *type_cache)
{
    struct planner *p = context;

    if (type_cache->type->role == TYPE_MANAGED)
        resources_listed(p, type_cache);
    if (type_cache->type->role == TYPE_CONFIG)
        accounts_review(&p->accounts, NULL);
    usage_resume(&p->usage);
    if (type_cache->dropped)
        tell_kinds(p);
}

static void on_means_changed(void *context)
{
    struct planner *p = context;

    planner_resume(p);
    executor_listener_review(&p->dispatch.listener);
    dispatch_resume(&p->dispatch);
    changes_resume(changes_of(context));
    tell_kinds(p);
    usage_resume(&p->usage);
}

static void on_secret_changed(void *context, const char *user)
{
    struct planner *p = context;
    const struct entry *entry = object_cache_find(&p->cache, user);
    struct resource *r = entry ? entry->owner : NULL;

    if (!r)
        accounts_review(&p->accounts, user);
    else if (!r->driver || !reads_secret_changed(&r->driver->reads))
        resource_wake(r, true);
}

static void on_admitted(void *context, const char *key)
{
    const struct planner *p = context;
    const struct entry *entry = object_cache_find(&p->cache, key);

    if (entry)
        resource_wake(entry->owner, false);
}

static void on_account_changed(void *context, const char *key)
{
    const struct planner *p = context;
    const struct type_cache *type_cache;
    const struct entry *entry;

    changes_renew(changes_of(context), key);
    MAP_EACH(type_cache, &p->cache.types) {
        MAP_EACH(entry, &type_cache->entries) {
            struct resource *r = entry->owner;

            if (r && text_equal(r->queue->config, key))
                resource_wake(r, true);
        }
    }
}

static void on_wrote(void *context, const char *request_id)
{
    changes_note_own(changes_of(context), request_id);
}

static void on_synced(void *context)
{
    const struct process *process = context;

    if (process->preview)
        preview_synced(process->preview);
}

static void write_metrics(void *context, struct buffer *out)
{
    const struct process *process = context;

    metrics_write(&process->planner, &process->changes, out);
}

static char *find_complaint(void *context, const char *path)
{
    const struct process *process = context;

    return health_complaint(&process->health, path);
}

static void on_deadline(UNUSED void *context)
{
    loop_exit(0);
}

/* Writes under way are seen to their end, so that a planned stop leaves no outcome unknown. */
static void drain(void *state)
{
    struct process *process = state;

    process->planner.draining = true;
    planner_resume(&process->planner);
    timer_start(&process->deadline, process->planner.settings.call_timeout);
}

static void stop(void *state)
{
    struct process *process = state;
    struct planner *p = &process->planner;

    timer_stop(&process->deadline);
    probes_close(process->probes);
    health_stop(&process->health);
    preview_close(process->preview);
    changes_close(&process->changes);
    schedule_close(p);
    timings_close(p);
    usage_close(&p->usage);
    accounts_close(&p->accounts);
    reader_close(&p->reader);
    dispatch_close(&p->dispatch);
    kube_close(&p->kube);
    object_cache_close(&p->cache);
    journal_close(p->journal);
    tag_rules_free(&p->settings.tags);
    free(process);
}

/* @order is the path of a preview's order, or NULL for a planner that acts. */
static int choose_sink(struct process *process, const char *order, struct error *err)
{
    struct planner *p = &process->planner;

    if (!order) {
        history_recover(p->journal);
        p->sink = commit_sink();
        usage_init(&p->usage, &p->cache, &p->kube);
        changes_open(&process->changes, p);
        return 0;
    }
    p->settings.preview = true;
    process->preview = preview_open(p, order, err);
    p->sink = preview_sink(process->preview);
    return process->preview ? 0 : -1;
}

static void *start(const struct options *options, struct error *err)
{
    struct process *process = xalloc(sizeof(*process));
    struct planner *p = &process->planner;
    const char *sockets = options->socket_dir;

    if (options->beside)
        registry_stand_beside();
    *p = (struct planner){
        .settings = { options->poll, options->settle, options->call_timeout, options->skip_default_tags,
                      .reclaim = options->reclaim },
        .cache = { on_entry_changed, on_entry_removing, on_listed, on_synced, p },
        .kube = { on_means_changed, on_secret_changed, p },
        .dispatch = { &p->kube,
                      options->call_timeout,
                      on_means_changed,
                      p,
                      { .due = on_admitted, .context = p },
                      on_wrote },
        .reader = { &p->dispatch },
        .accounts = { &p->cache, &p->kube, &p->dispatch, on_account_changed, p, .preview = options->preview != NULL,
                      .own_identity = options->own_identity },
    };
    process->deadline.fire = on_deadline;
    schedule_init(p);
    if (tag_rules_read(&p->settings.tags, options, err) == 0 &&
        tenant_rules_read(&p->accounts.tenants, options, err) == 0)
        p->journal = journal_open(options->state_dir, (size_t)options->history, err);
    if (p->journal && dispatch_open(&p->dispatch, options, err) == 0 && kube_open(&p->kube, sockets, err) == 0 &&
        object_cache_open(&p->cache, sockets, err) == 0)
        process->probes = probes_open(options->metrics_address, options->health_address,
                                      &(struct probe_source){ write_metrics, find_complaint, process }, err);
    health_start(&process->health, p);
    if (process->probes && choose_sink(process, options->preview, err) == 0)
        return process;
    stop(process);
    return NULL;
}

int main(int argc, char **argv)
{
    static const struct stage stage = {
        .name = "planner",
        .command = "trimtab-planner",
        .program = PROGRAM_PLANNER,
        .select = registry_select,
        .start = start,
        .drain = drain,
        .stop = stop,
        .summary = "Compares what is wanted with what AWS has, and schedules and records the calls that mend it.",
    };

    return stage_main(&stage, argc, argv);
}
