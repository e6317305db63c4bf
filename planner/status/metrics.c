#include "planner/status/metrics.h"

#include "planner/schedule/timings.h"
#include "planner/status/health.h"

#define MANAGED "crossplane_managed_resource_"

enum census { EXISTS, READY, SYNCED, INTENTS, DRIFTED, CENSUS_COUNT };

struct series {
    const char *name, *help;
};

static const struct series durations[] = {
    [TO_RECONCILE] = { MANAGED "first_time_to_reconcile_seconds",
                       "From an object's creation to the first look at it." },
    [TO_READINESS] = { MANAGED "first_time_to_readiness_seconds", "From an object's creation until it was Ready." },
    [DELETION] = { MANAGED "deletion_seconds", "From the request to delete an object until it was gone." },
    [DRIFT] = { MANAGED "drift_seconds", "From the last look that found a resource in order to one that found drift." },
};

static const struct series censuses[] = {
    [EXISTS] = { MANAGED "exists", "Managed objects." },
    [READY] = { MANAGED "ready", "Managed objects that are Ready." },
    [SYNCED] = { MANAGED "synced", "Managed objects that are Synced." },
    [INTENTS] = { "trimtab_open_intents", "Creates whose outcome is not known yet." },
    [DRIFTED] = { "trimtab_drifted", "Objects whose resource differs from the spec, and may not be updated." },
};

static void head(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void gauge(struct buffer *out, const char *name, const char *help, size_t value)
{
    head(out, name, "gauge", help);
    buffer_printf(out, "%s %zu\n", name, value);
}

static char *label_of(const struct api_type *type)
{
    return xasprintf("gvk=\"%s/%s, Kind=%s\"", type->group, type->version, type->name);
}

static size_t count(const struct type_cache *type_cache, enum census which)
{
    const struct entry *entry;
    size_t total = 0;

    MAP_EACH(entry, &type_cache->entries) {
        const struct resource *r = entry->owner;
        const bool counts[] = { true, r->standing.ready, r->standing.synced, r->standing.intent, r->standing.drifted };

        total += !r->ignored && counts[which];
    }
    return total;
}

static void write_census(const struct planner *p, enum census which, struct buffer *out)
{
    const struct type_cache *type_cache;

    head(out, censuses[which].name, "gauge", censuses[which].help);
    MAP_EACH(type_cache, &p->cache.types) {
        AUTO_FREE char *label = label_of(type_cache->type);

        if (type_cache->type->role == TYPE_MANAGED && type_cache->whole)
            buffer_printf(out, "%s{%s} %zu\n", censuses[which].name, label, count(type_cache, which));
    }
}

static void write_histograms(const struct planner *p, enum duration which, struct buffer *out)
{
    const char *name = durations[which].name;
    const struct histogram *all;

    head(out, name, "histogram", durations[which].help);
    MAP_EACH(all, &p->timings) {
        AUTO_FREE char *label = label_of(registry_find(all_cursor.key));
        const struct histogram *h = &all[which];

        for (size_t i = 0; i < TIMING_BOUNDS; i++)
            buffer_printf(out, "%s_bucket{%s,le=\"%g\"} %zu\n", name, label, timing_bounds[i], h->within[i]);
        buffer_printf(out, "%s_bucket{%s,le=\"+Inf\"} %zu\n%s_sum{%s} %.3f\n%s_count{%s} %zu\n", name, label, h->count,
                      name, label, h->sum, name, label, h->count);
    }
}

static void write_calls(struct buffer *out, const char *name, const char *help, json_t *counts)
{
    const char *service, *action;
    json_t *actions, *number;

    head(out, name, "counter", help);
    json_object_foreach(counts, service, actions)
        json_object_foreach(actions, action, number)
            buffer_printf(out, "%s{service=\"%s\",operation=\"%s\"} %lld\n", name, service, action,
                          (long long)json_integer_value(number));
}

/* A kind that has no CRD has no objects, so none is neglected. */
static void write_unlisted(const struct planner *p, struct buffer *out)
{
    const struct type_cache *type_cache;

    head(out, "trimtab_kind_unlisted", "gauge", "1 while a kind that has a CRD cannot be listed.");
    MAP_EACH(type_cache, &p->cache.types) {
        AUTO_FREE char *label = label_of(type_cache->type);

        buffer_printf(out, "trimtab_kind_unlisted{%s} %d\n", label,
                      !type_cache->whole && !(type_cache->failure && type_cache->undefined));
    }
}

static void write_changes(const struct changes *changes, struct buffer *out)
{
    static const char *const fates[] = {
        [FATE_WOKE] = "woke",       [FATE_REPEAT] = "repeat",       [FATE_UNRELATED] = "unrelated",
        [FATE_OWN] = "own",         [FATE_NO_CHANGE] = "no-change", [FATE_UNREADABLE] = "unreadable",
        [FATE_FOREIGN] = "foreign",
    };

    gauge(out, "trimtab_change_queues", "ProviderConfigs that name a change queue.", map_size(&changes->subscriptions));
    gauge(out, "trimtab_change_queues_failing", "Those whose queue cannot be used.", changes_failing(changes));
    head(out, "trimtab_change_events_total", "counter", "Messages from change queues, by what became of them.");
    for (enum fate fate = 0; fate < FATES; fate++)
        buffer_printf(out, "trimtab_change_events_total{fate=\"%s\"} %zu\n", fates[fate], changes->fates[fate]);
}

void metrics_write(const struct planner *p, const struct changes *changes, struct buffer *out)
{
    gauge(out, "trimtab_leader", "1 while this group holds the Lease.", kube_usable(&p->kube));
    gauge(out, "trimtab_executors", "Executors that have joined.", map_size(&p->dispatch.executors));
    gauge(out, "trimtab_queue_depth", "Objects that wait for a pass.", fair_queues_waiting(&p->queues));
    gauge(out, "trimtab_journal_bytes", "The size of the journal.", journal_bytes(p->journal));
    gauge(out, "trimtab_journal_failing", "1 while the journal cannot be written.", journal_is_failing(p->journal));
    gauge(out, "trimtab_paused_provider_configs", "ProviderConfigs in use through which no write goes.",
          map_size(&p->dispatch.frozen));
    head(out, "trimtab_stage_up", "gauge", "1 while the stage sends the planner heartbeats.");
    for (enum stage_id stage = 0; stage < STAGE_COUNT; stage++)
        buffer_printf(out, "trimtab_stage_up{stage=\"%s\"} %d\n", health_name(stage), health_is_up(p, stage));
    write_calls(out, "upjet_resource_external_api_calls_total", "Calls handed to executors.", p->dispatch.counts);
    write_calls(out, "trimtab_throttles_total", "Calls that AWS throttled.", p->dispatch.throttles);
    write_changes(changes, out);
    write_unlisted(p, out);
    for (enum census which = 0; which < CENSUS_COUNT; which++)
        write_census(p, which, out);
    for (enum duration which = 0; which < DURATION_COUNT; which++)
        write_histograms(p, which, out);
}
