#include "planner/metrics.h"

#include "planner/planner.h"

static void gauge(struct buffer *out, const char *name, const char *help, size_t value)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s gauge\n%s %zu\n", name, help, name, name, value);
}

void metrics_write(void *context, struct buffer *out)
{
    static const char calls[] = "upjet_resource_external_api_calls_total";
    const struct planner *p = context;
    const char *service, *action;
    json_t *actions, *count;

    gauge(out, "trimtab_leader", "1 while this group holds the Lease.", kube_usable(&p->kube));
    gauge(out, "trimtab_executors", "Executors that have joined.", map_size(&p->dispatch.executors));
    gauge(out, "trimtab_queue_depth", "Objects that wait for a pass.", lanes_waiting(&p->lanes));
    gauge(out, "trimtab_journal_bytes", "The size of the journal.", journal_bytes(p->journal));
    buffer_printf(out, "# HELP %s Calls handed to executors.\n# TYPE %s counter\n", calls, calls);
    json_object_foreach(p->dispatch.counts, service, actions)
        json_object_foreach(actions, action, count)
            buffer_printf(out, "%s{service=\"%s\",operation=\"%s\"} %lld\n", calls, service, action,
                          (long long)json_integer_value(count));
}

const char *metrics_unready(void *context)
{
    const struct planner *p = context;
    const struct shelf *shelf;

    if (!p->kube.watcher)
        return "the watcher is not connected";
    if (!map_size(&p->dispatch.executors))
        return "no executor is connected";
    MAP_EACH(shelf, &p->catalog.shelves)
        if (shelf->whole)
            return NULL;
    return "no kind has been listed";
}
