/* The loss of the cluster, and its return from a backup of any earlier moment. */
#include "tests/model/world.h"

static json_t *revived(const struct world *w, const json_t *saved, const char *stem)
{
    json_t *object = json_deep_copy(saved);

    json_object_del(object, "status");
    tree_put(object, "metadata.uid", tree_sprintf("%s-%d-", stem, w->restores));
    tree_put_text(object, "metadata.creationTimestamp", clock_format(w->now, 0).text);
    return object;
}

/* A rival that has given way before may come back first, and then finds nobody else. */
static void restore_rival(struct world *w)
{
    struct rival *r = &w->rival;

    if (!tree_get(r->journal, "yielded") || object_deleting(r->object)) {
        rival_vanish(w);
        return;
    }
    json_auto_t *object = revived(w, r->object, "rival");
    json_auto_t *first = TAKE(w->object);

    hold(&r->object, object);
    hold(&r->journal, NULL);
    json_object_clear(r->memory);
    rival_pass(w);
    elapse(w, 2 * SECOND);
    w->object = TAKE(first);
    w->saw[SAW_rival_restored_first] = true;
}

bool restore_is_stale(const struct world *w)
{
    json_auto_t *then = tree_load(object_annotation(w->backup, BINDING)), *now = stored_binding(w);

    return tree_text(then, "id") && tree_text(now, "id") && !tree_is(now, "id", tree_text(then, "id"));
}

void restore_cluster(struct world *w)
{
    json_auto_t *binding = tree_load(object_annotation(w->backup, BINDING));

    /* A backup undoes what the user has done since, which the promises about these cannot follow. */
    if (!w->backup || w->rebinding || w->moved || w->tamperings || object_deleting(w->backup))
        return;
    trace_tree(w, "the cluster is lost, and RESTORED from", w->backup);
    w->restores++;
    elapse(w, TWIN_BOUND);
    hold(&w->synced, NULL);
    hold(&w->journal, NULL);
    hold(&w->old_journal, NULL);
    hold(&w->old_annotations, NULL);
    restore_rival(w);
    /* As the runbook says, for a backup that is older than the binding. */
    w->settings.reclaim = w->settings.reclaim || !binding;
    w->saw[binding ? SAW_restored : SAW_restored_without_binding] = true;
    THING_EACH(t, w) {
        bool known = tree_is(binding, "id", t->id) || tree_is(binding, "intent.id", t->id);

        w->saw[SAW_restored_stale] |= is_ours(t) && tree_get(binding, "id") && !known;
        /* Nothing can lead to a route that the backup does not know of. */
        t->unknown |= is_ours(t) && !known;
    }
    cluster_store(w, revived(w, w->backup, "u"));
    planner_crash(w);
}
