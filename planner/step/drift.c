#include "planner/step/drift.h"

#include "common/engine/rules.h"
#include "planner/step/report_change.h"

enum { MOST_DESCRIBED = 8 };

/* An update's rules may find that a difference calls for nothing. They may also note progress, which must not last. */
static bool calls_for_action(const struct change *change, const struct scope *s)
{
    json_auto_t *progress = tree_copy(s->progress), *call = NULL;
    struct scope trial = *s;
    struct error err;

    trial.progress = progress;
    return change->immutable || (change->field->flags & FIELD_REFUSED) ||
           rules_update(&trial, change, &call, &err) != PLAN_NOTHING;
}

/* Default tags are nobody's wish. Of an imported resource's other tags, an update removes only those that came later,
 * which is known only once the object has managed it. */
static bool concerns_spec(const struct pass *p, const json_t *change)
{
    const char *key = tree_text(change, "field") + strlen("tags.");

    if (text_starts(key, "crossplane-"))
        return false;
    if (tree_get(change, "to"))
        return json_object_get(tree_get(p->want.update, "tags"), key) != NULL;
    return p->binding.spared || (p->binding.origin == ORIGIN_CREATED && p->kind->create.action);
}

static void add(struct pass *p, struct buffer *message, const struct change *change)
{
    json_array_append_new(p->drift, report_change(change));
    if (json_array_size(p->drift) > MOST_DESCRIBED)
        return;
    AUTO_FREE char *text = diff_describe(change);

    buffer_printf(message, "%s%s", message->length ? "; " : "", text);
}

void drift_note(struct pass *p, const struct diff *diff, const json_t *tags, const struct scope *s)
{
    struct buffer message = { 0 };
    json_t *tag;

    p->drift = json_array();
    for (const struct change *change = diff->changes; change < diff->changes + diff->count; change++)
        if (calls_for_action(change, s))
            add(p, &message, change);
    TREE_EACH(tag, tags)
        if (concerns_spec(p, tag))
            add(p, &message,
                &(struct change){
                    .path = tree_text(tag, "field"), .want = tree_get(tag, "to"), .have = tree_get(tag, "from") });
    if (json_array_size(p->drift) > MOST_DESCRIBED)
        buffer_printf(&message, "; and %zu more, which `trimtab plan` shows",
                      json_array_size(p->drift) - MOST_DESCRIBED);
    p->drift_message = message.data;
}
