#include "planner/step/stuck.h"

/* A plan cannot tell that AWS will refuse a write, but the object shows what became of the daemon's last try. */
static const char *last_failure(const struct pass *p)
{
    const json_t *synced = object_condition(p->in->object, "Synced");
    int64_t generation = tree_int(synced, "observedGeneration");

    if (!p->in->settings->preview || !tree_is(synced, "reason", "ReconcileError") ||
        (generation && generation != tree_int(p->in->object, "metadata.generation")) ||
        !text_among(tree_text(p->out->report, "action"), "create update replace delete"))
        return NULL;
    return tree_text(synced, "message");
}

/* The message is read, and not the links, because in a plan the target is taken to have been made. */
static char *awaited_target(const char *message)
{
    const char *before = text_starts(message, UNRESOLVED) ? strstr(message, AWAITED_BEFORE) : NULL;
    const char *key = before ? before + strlen(AWAITED_BEFORE) : NULL, *end = key ? strstr(key, AWAITED_AFTER) : NULL;

    return end ? xstrndup(key, (size_t)(end - key)) : NULL;
}

/* A dependant that should be gone too may be why AWS refuses a delete. */
static char *awaited_dependant(const struct pass *p)
{
    json_t *dependant;

    TREE_EACH(dependant, p->release ? NULL : tree_get(p->in->links, "dependants"))
        if (tree_true(dependant, "deleting"))
            return xstrdup(tree_text(dependant, "name"));
    return NULL;
}

void stuck_note(const struct pass *p)
{
    json_t *report = p->out->report;
    const char *failure = last_failure(p);
    AUTO_FREE char *key = object_deleting(p->in->object)
                              ? awaited_dependant(p)
                              : awaited_target(text_or(tree_text(report, "problem"), failure));
    const char *slash = key ? strchr(key, '/') : NULL;

    if (!text_equal(failure, tree_text(report, "problem")))
        tree_put_text(report, "lastFailure", failure);
    if (slash)
        tree_put(report, "waitsFor", json_pack("{s:s%, s:s}", "kind", key, (size_t)(slash - key), "name", slash + 1));
}
