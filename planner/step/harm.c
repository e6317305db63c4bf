#include "planner/step/harm.h"

#include "common/engine/harm.h"
#include "planner/step/observe.h"
#include "planner/step/replace_old.h"

void harm_note_change(struct pass *p, const struct change *change, const struct scope *s)
{
    struct change from_now = *change;

    /* A difference starts from what is pending, and a harm from what is in force. Going back to that only cancels. */
    if (p->kind->pending)
        from_now.have = tree_get(p->seen.have, change->path);
    if (s->fresh || tree_equal(from_now.want, from_now.have))
        return;
    if (!p->harms)
        p->harms = json_array();
    harm_of_change(p->harms, &from_now, s);
}

void harm_note_replacement(struct pass *p)
{
    struct scope s = pass_scope(p, &p->seen);

    json_decref(p->harms);
    p->harms = json_array();
    if (!replace_leaves_old(p))
        harm_of_delete(p->harms, &s);
}

/* A delete that waits for its dependants has read nothing yet, so the status stands in for AWS. */
static void add_deletion(const struct pass *p, json_t *harms)
{
    json_t *status = tree_get(p->in->object, "status.atProvider");
    struct sighting recalled = { .id = p->binding.bound.id, .key = p->binding.bound.key };
    json_auto_t *have = recalled.have = json_is_object(status) ? json_copy(status) : json_object();

    observe_add_unobservable(p, &recalled);
    struct scope s = pass_scope(p, p->identified ? &p->seen : &recalled);

    if (!p->identified || sighting_exists(&p->seen))
        harm_of_delete(harms, &s);
}

static void add_sifted(json_t *harms, const json_t *others, bool refusals)
{
    json_t *harm;

    TREE_EACH(harm, others)
        if (tree_is(harm, "effect", harm_words[HARM_REFUSED]) == refusals)
            json_array_append(harms, harm);
}

/* An update that is applied at once takes along what was pending. Tags have calls of their own, and come last. */
static void add_hastened(const struct pass *p, json_t *harms)
{
    struct scope s = pass_scope(p, &p->seen);
    json_auto_t *found = json_array();
    json_t *item;

    if (!harm_comes_at_once(&s) || tree_is(p->out->call, "note.field", "tags"))
        return;
    TREE_EACH(item, tree_get(p->out->report, "pending")) {
        const char *path = tree_text(item, "field");
        struct change change = { kind_field(p->kind, path), .path = path, .want = tree_get(item, "to"),
                                 .have = tree_get(item, "from") };

        if (!tree_find(p->changes, "field", path))
            harm_of_change(found, &change, &s);
    }
    add_sifted(harms, found, false);
}

void harm_report(const struct pass *p)
{
    const char *action = tree_text(p->out->report, "action");

    if (!text_among(action, "update replace delete wait blocked"))
        return;
    json_auto_t *all = p->harms ? json_copy(p->harms) : json_array(), *told = json_array();

    if (object_deleting(p->in->object))
        add_deletion(p, all);
    else if (text_equal(action, "update"))
        add_hastened(p, all);
    add_sifted(told, all, true);
    /* What is blocked writes nothing. */
    if (!text_equal(action, "blocked"))
        add_sifted(told, all, false);
    if (json_array_size(told))
        json_object_set(p->out->report, "harms", told);
}
