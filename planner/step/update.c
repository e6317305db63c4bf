#include "planner/step/update.h"

#include "common/engine/decode.h"
#include "common/engine/diff.h"
#include "common/engine/identity.h"
#include "common/engine/retag.h"
#include "common/engine/rules.h"
#include "common/engine/unreadable.h"
#include "common/engine/unset.h"
#include "planner/step/aliases.h"
#include "planner/step/attempt.h"
#include "planner/step/drift.h"
#include "planner/step/harm.h"
#include "planner/step/replace.h"
#include "planner/step/replace_old.h"
#include "planner/step/report_change.h"
#include "planner/step/secrets.h"

/* What became of one difference. FALTERING has failed only once, which lag alone can cause. */
enum progress { MENDED, UNDER_WAY, FALTERING, FAILING, STUCK };

/* What the differences that a pass leaves come to. */
struct remainder {
    bool unsettled; /* more tries could mend one */
    bool vital;     /* one of those keeps a new resource from being Ready */
};

static enum progress after_attempt(struct pass *p, const char *aim)
{
    json_t *entry = attempt_entry(p->in->memory, aim);

    if (pass_is_frozen(p) && p->problem && !p->out->reads)
        return FALTERING;
    if (p->out->call || tree_int(entry, "until") <= p->in->now)
        return UNDER_WAY;
    if (tree_true(entry, "stuck"))
        return STUCK;
    return tree_int(entry, "failures") > 1 ? FAILING : FALTERING;
}

static bool is_remembered(const struct field *field)
{
    return (field->flags & FIELD_UNREADABLE) && field->type != FIELD_SECRET;
}

/* The binding remembers the unreadable values that @call carries. */
static void note_kept(json_t *call, const struct change *change, const struct scope *s)
{
    json_auto_t *kept = json_object();

    FIELD_EACH(field, change->update->flags & UPDATE_TOGETHER ? s->kind->fields : NULL)
        if (field->update == change->update && is_remembered(field))
            tree_put(kept, field->name, unreadable_kept(tree_get(s->want, field->name)));
    if (is_remembered(change->field))
        tree_put(kept, change->field->name, unreadable_kept(change->want));
    if (json_object_size(kept))
        tree_put(call, "note.kept", TAKE(kept));
}

static void annotate(struct pass *p, const struct change *change, const struct scope *s)
{
    json_t *call = p->out->call;

    tree_put_text(call, "note.field", change->path);
    note_kept(call, change, s);
    if (!tree_text(call, "note.newId"))
        return;
    json_auto_t *key = wanted_select(p->kind, s->want, FIELD_KEY);

    json_object_update_missing(key, s->key);
    member_set_tree(&p->binding.moving, key);
}

static enum progress mend_field(struct pass *p, const struct change *change, const struct scope *s)
{
    AUTO_FREE char *aim = xasprintf("update %s %s", change->path, tree_digest(change->want).text);
    json_t *call = NULL;
    struct error err;

    if (attempt_held(p, aim, PHASE_UPDATE))
        return after_attempt(p, aim);
    if ((change->field->flags & FIELD_PARENT) && replace_parent_was_left(p)) {
        pass_report(p, PHASE_UPDATE,
                    "%s stays with %s, since the object that it refers to was only rebound from that; to move it, "
                    "set %s in the spec in place of the reference, or detach it in AWS",
                    s->id, json_string_value(change->have), change->path);
        return FAILING;
    }
    int plan = rules_update(s, change, &call, &err);

    if (plan < 0) {
        pass_report(p, PHASE_UPDATE, "%s", err.text);
        return FAILING;
    }
    if (plan == PLAN_WAIT) {
        p->updating = true;
        pass_wait(p);
    }
    if (plan != PLAN_CALL)
        return plan == PLAN_WAIT ? UNDER_WAY : MENDED;
    AUTO_FREE char *difference = diff_describe(change);

    attempt_make(p, aim, PHASE_UPDATE, &p->seen, call, difference);
    if (p->out->call)
        annotate(p, change, s);
    return after_attempt(p, aim);
}

struct retagging {
    json_t *want, *put, *drop, *changes;
};

static void retagging_free(struct retagging *t)
{
    json_decref(t->want);
    json_decref(t->put);
    json_decref(t->drop);
    json_decref(t->changes);
}

/* The tags that a resource had before the object came to manage it stay, each until the spec has listed it. */
static void spare_tags(struct pass *p, const struct scope *s)
{
    json_t *own = tree_get(p->want.update, "tags"), *value;
    const char *key;

    if (!p->kind->tagging || (p->binding.origin == ORIGIN_CREATED && p->kind->create.action))
        return;
    if (!p->binding.spared) {
        p->binding.spared = json_array();
        json_object_foreach(tree_get(s->have, "tags"), key, value)
            if (!tag_is_reserved(key) && !tag_is_foreign(&p->in->settings->tags, key))
                json_array_append_new(p->binding.spared, json_string(key));
    }
    for (size_t i = json_array_size(p->binding.spared); i-- > 0;)
        if (json_object_get(own, text_or(json_string_value(json_array_get(p->binding.spared, i)), "")))
            json_array_remove(p->binding.spared, i);
}

static struct retagging compare_tags(const struct pass *p, const struct scope *s)
{
    const struct tag_rules *rules = &p->in->settings->tags;
    json_t *own = tree_get(s->want, "tags"), *have = tree_get(s->have, "tags"), *value;
    struct retagging t = { tags_with_defaults(rules, s->want), json_object(), json_object(), json_array() };
    const char *key;

    if (!p->kind->tagging || !field_suits(kind_field(p->kind, "tags"), s))
        return t;
    json_object_foreach(t.want, key, value)
        if (!tag_is_reserved(key) && !tree_equal(value, json_object_get(have, key)))
            json_object_set(t.put, key, value);
    json_object_foreach(have, key, value)
        if (own && !tag_is_reserved(key) && !tag_is_foreign(rules, key) && !json_object_get(t.want, key) &&
            !tree_find(p->binding.spared, "", key))
            json_object_set(t.drop, key, value);
    report_tags(t.changes, t.put, t.want, have);
    report_tags(t.changes, t.drop, NULL, have);
    return t;
}

static enum progress mend_tags(struct pass *p, const struct retagging *t, const struct scope *s)
{
    json_t *want = t->want, *put = t->put, *drop = t->drop, *have = tree_get(s->have, "tags"), *call = NULL;
    struct error err;

    if (!json_object_size(put) && !json_object_size(drop))
        return MENDED;
    AUTO_FREE char *aim = xasprintf("update tags %s", tree_digest(want).text);

    if (attempt_held(p, aim, PHASE_UPDATE))
        return after_attempt(p, aim);
    if (retag_plan(s, put, drop, &call, &err) != PLAN_CALL) {
        pass_report(p, PHASE_UPDATE, "%s", err.text);
        return FAILING;
    }
    const char *key = json_object_iter_key(json_object_iter(json_object_size(put) ? put : drop));
    struct change change = { .path = "its value",
                             .want = json_object_get(want, key),
                             .have = json_object_get(have, key) };
    AUTO_FREE char *values = diff_describe(&change);
    AUTO_FREE char *difference = xasprintf("tags differ at \"%s\": %s", key, values);

    attempt_make(p, aim, PHASE_UPDATE, &p->seen, call, difference);
    tree_put_text(p->out->call, "note.field", "tags");
    if (p->out->call)
        tree_put(p->out->call, "note.changes", json_incref(t->changes));
    return after_attempt(p, aim);
}

/* The differences that the call for @lead mends, as in a report. */
static json_t *carried(const struct diff *diff, const struct change *lead)
{
    bool together = lead->update && (lead->update->flags & UPDATE_TOGETHER);
    json_t *changes = json_array();

    for (const struct change *change = lead; change < diff->changes + diff->count; change++)
        if (change == lead || (together && change->update == lead->update))
            json_array_append_new(changes, report_change(change));
    return changes;
}

/* Whether @path, or a block that it is in, is a key of @paths. */
static bool is_within(const json_t *paths, const char *path)
{
    const char *dot = strrchr(path, '.');
    AUTO_FREE char *outer = dot ? xstrndup(path, (size_t)(dot - path)) : NULL;

    return json_object_get(paths, path) || (outer && is_within(paths, outer));
}

/* Whether an empty value is all that asks for this drastic change. */
static bool is_held(const struct pass *p, const struct change *change)
{
    return (change->immutable || (change->field->flags & FIELD_DRASTIC)) &&
           is_within(p->want.removals.held, change->path);
}

static bool may_be_sent(const struct pass *p, const struct change *change)
{
    return !change->immutable && !(change->field->flags & FIELD_REFUSED) && !is_held(p, change);
}

static bool protects(const struct kind *kind, const struct change *change)
{
    FIELD_EACH(field, kind->fields)
        if (text_starts(change->path, field->name) && strchr(".", change->path[strlen(field->name)]))
            return (field->flags | change->field->flags) & FIELD_PROTECTS;
    return false;
}

/* One call at a time, in the table's order. A field that fails does not hold the others back. */
static enum flow mend_fields(struct pass *p, const struct diff *diff, const struct retagging *tags,
                             const struct scope *s, struct remainder *left)
{
    for (size_t i = 0; i <= diff->count; i++) {
        const struct change *change = i < diff->count ? &diff->changes[i] : NULL;

        if (change && !may_be_sent(p, change))
            continue;
        enum progress progress = change ? mend_field(p, change, s) : mend_tags(p, tags, s);

        if (p->out->call && change)
            tree_put(p->out->call, "note.changes", carried(diff, change));
        if (progress == UNDER_WAY)
            return STOP;
        if (progress != FALTERING && progress != FAILING)
            continue;
        left->unsettled = true;
        left->vital = left->vital || progress == FALTERING || (change && protects(p->kind, change));
    }
    return GO_ON;
}

static const struct change *first_fixed(struct pass *p, const struct diff *diff)
{
    const struct change *first = NULL;

    for (const struct change *change = diff->changes; change < diff->changes + diff->count; change++) {
        if (change->field->flags & FIELD_REFUSED) {
            AUTO_FREE char *difference = diff_describe(change);

            pass_report(p, PHASE_UPDATE, "%s, and trimtab does not support that field: remove it", difference);
        } else if (is_held(p, change)) {
            pass_report(p, PHASE_UPDATE,
                        "%s is empty in the spec and still set in AWS, and clearing it is too drastic a step for "
                        "an empty value to cause: restore the value, or remove the field to have it cleared",
                        change->path);
        } else if (change->immutable && !first) {
            first = change;
        }
    }
    return first;
}

/* AWS has the wanted values, so those that are part of a derived id go into the binding. */
static enum flow follow_key(struct pass *p, const struct scope *s)
{
    json_auto_t *key = tree_copy(s->key), *wanted = wanted_select(p->kind, s->want, FIELD_KEY);

    FIELD_EACH(field, p->kind->fields)
        if (identity_moves_with(p->kind, field) && tree_get(s->want, field->name))
            tree_put(key, field->name, json_incref(tree_get(wanted, field->name)));
    AUTO_FREE char *id = tree_equal(key, s->key) ? NULL : identity_derive(p->kind, key);

    if (!id)
        return GO_ON;
    member_set_tree(&p->binding.bound.key, key);
    if (text_equal(id, s->id))
        return GO_ON;
    binding_rename(&p->binding, id, p->in->now);
    return pass_wake(p, p->in->now);
}

/* The new observed values that updates start from: a change that AWS has accepted counts as made. */
static json_t *expected_values(const struct scope *s)
{
    json_auto_t *raw = s->kind->pending ? s->kind->pending(s->raw) : NULL;
    struct error err;
    json_t *have = raw ? decode_fields(s->kind->fields, raw, s, &err) : NULL;

    if (!have)
        return json_incref(s->have);
    FIELD_EACH(field, s->kind->fields)
        if (field->flags & (FIELD_LOCAL | FIELD_UNREADABLE))
            tree_put(have, field->name, json_incref(tree_get(s->have, field->name)));
    secret_sites_copy(s->kind, s->have, have);
    return have;
}

/* NULL while KMS has yet to say what an alias stands for. */
static struct diff *compare_fields(struct pass *p, const struct scope *s)
{
    AUTO_FREE struct diff *diff = diff_compute(s);
    bool revised = false;

    if (aliases_settle(p, s, &revised) == STOP)
        return NULL;
    if (revised) {
        free(diff);
        diff = diff_compute(s);
    }
    for (struct change *change = diff->changes; change < diff->changes + diff->count; change++)
        change->removed = is_within(p->want.removals.cleared, change->path);
    return TAKE(diff);
}

static enum flow only_compare(struct pass *p, const struct scope *s)
{
    CLEANUP(retagging_free) struct retagging tags = compare_tags(p, s);
    AUTO_FREE struct diff *diff = compare_fields(p, s);

    if (diff)
        drift_note(p, diff, tags.changes, s);
    return diff ? GO_ON : STOP;
}

static enum flow mend_differences(struct pass *p, const struct scope *s, struct remainder *left)
{
    spare_tags(p, s);
    CLEANUP(retagging_free) struct retagging tags = compare_tags(p, s);
    AUTO_FREE struct diff *diff = compare_fields(p, s);

    if (!diff)
        return STOP;
    pass_record_set_fields(p, diff, json_array_size(tags.changes) > 0);
    p->changes = json_array();
    for (const struct change *change = diff->changes; change < diff->changes + diff->count; change++) {
        json_array_append_new(p->changes, report_change(change));
        if (may_be_sent(p, change))
            harm_note_change(p, change, s);
    }
    json_array_extend(p->changes, tags.changes);
    if (pass_is_frozen(p) && !s->fresh)
        drift_note(p, diff, tags.changes, s);
    const struct change *fixed = first_fixed(p, diff);

    /* While an empty value is held back, the resource does not have the wanted basis. */
    if (((fixed || !json_object_size(p->want.removals.held)) && replace(p, fixed) == STOP) ||
        mend_fields(p, diff, &tags, s, left) == STOP)
        return STOP;
    return p->problem ? GO_ON : follow_key(p, s);
}

/* An unreadable field that only an update sends, or one sends together with others, needs a value to differ from. So
 * does one whose change replaces a disposable resource. A resource that we have just made has none but its create's,
 * and one that was there before is as the spec says. */
static void assume_unreadable(struct pass *p)
{
    FIELD_EACH(field, p->kind->fields) {
        bool together = field->update && (field->update->flags & UPDATE_TOGETHER);
        bool renews =
            (field->flags & FIELD_IMMUTABLE) && (p->kind->flags & KIND_DISPOSABLE) && !binding_is_fresh(&p->binding);

        if (!is_remembered(field) || !(together || renews || (field->flags & FIELD_AFTER_CREATE)) ||
            tree_get(p->binding.kept, field->name))
            continue;
        json_t *wanted = binding_is_fresh(&p->binding) ? NULL : tree_get(p->want.update, field->name);
        json_auto_t *value = wanted ? json_incref(wanted) : unset_cleared(field);

        secrets_keep(&p->binding.kept, field->name, unreadable_kept(value));
        json_object_set(p->seen.have, field->name, value);
    }
}

enum flow update(struct pass *p)
{
    if (pass_may_update(p) && !p->want.error.class)
        assume_unreadable(p);
    struct scope s = pass_scope(p, &p->seen);
    json_auto_t *have = expected_values(&s);
    json_auto_t *want = s.fresh ? json_incref(p->want.setup) : wanted_tolerating(&p->want, &s);
    json_auto_t *aliases = json_object();
    struct remainder left = { 0 };

    /* The wanted values hold the removals of a resource that the object has left in this pass. */
    if (p->stored.set && !p->binding.set)
        return pass_wake(p, p->in->now);
    s.want = want;
    s.have = have;
    s.aliases = aliases;
    if (!pass_may_update(p)) {
        if (!p->want.error.class && only_compare(p, &s) == STOP)
            return STOP;
        json_decref(TAKE(p->binding.spared));
        json_decref(TAKE(p->binding.set));
    } else if (p->want.error.class) {
        pass_report(p, PHASE_UPDATE, "%s", p->want.error.text);
    } else if (mend_differences(p, &s, &left) == STOP) {
        return STOP;
    }
    if (p->policy.writes && attempt_plan(p, "update owed", PHASE_UPDATE, &p->seen, p->kind->after_update, &s,
                                         "AWS does not show its effect") != PLAN_NOTHING)
        return STOP;
    void *deferred = json_object_iter(tree_get(p->in->links, "deferred"));

    /* What it waits for may be waiting for this object to be Ready. */
    if (deferred) {
        pass_report(p, PHASE_RESOLVE, "%s", json_string_value(json_object_iter_value(deferred)));
        left.unsettled = true;
    }
    if (!left.unsettled && !p->want.error.class)
        p->binding.bound.setup = SETUP_DONE;
    /* A setting is nothing but its updates. */
    if (!left.unsettled || (!left.vital && p->kind->create.action && !(p->kind->flags & KIND_SETTING)))
        p->binding.bound.serving = s.fresh && left.unsettled;
    p->converged = !p->problem;
    return GO_ON;
}
