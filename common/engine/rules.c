#include "common/engine/rules.h"

#include "common/engine/call.h"
#include "common/engine/condition.h"
#include "common/engine/diff.h"
#include "common/engine/template.h"

/* A rule that applies but leaves the decision to those after it. */
enum { PASSED = -2 };

static int refuse(const char *template, const struct scope *s, struct error *err)
{
    json_auto_t *message = template_value(template, s);

    return error_set(err, ERR_INVALID, "%s", text_or(json_string_value(message), template));
}

static int apply(const struct rule *rule, const struct scope *s, const struct change *change, json_t **call,
                 struct error *err)
{
    if (!condition_holds(rule->condition, s))
        return PASSED;
    switch (rule->verb) {
    case RULE_CALL:
        return call_plan(rule->op, NULL, s, call, err);
    case RULE_SEND:
        return call_plan(rule->op, call_changes(s, change), s, call, err);
    case RULE_WAIT:
        return PLAN_WAIT;
    case RULE_RELEASE:
        return PLAN_RELEASE;
    case RULE_REFUSE:
        return refuse(rule->text, s, err);
    case RULE_DROP:
        tree_put(s->want, rule->text, NULL);
        return PASSED;
    case RULE_HOOK: {
        int plan = rule->hook(s, call, err);

        return plan == PLAN_NOTHING ? PASSED : plan;
    }
    default:
        return PLAN_NOTHING;
    }
}

static int apply_to_each(const struct rule *rule, const struct scope *s, const struct change *change, json_t **call,
                         struct error *err)
{
    json_auto_t *items = template_collect(rule->each, s), *names = template_names(s, "item", NULL);
    struct scope inner = *s;
    int plan = PASSED;

    inner.names = names;
    for (size_t i = 0; plan == PASSED && i < json_array_size(items); i++) {
        json_object_set(names, "item", json_array_get(items, i));
        plan = apply(rule, &inner, change, call, err);
    }
    return plan;
}

static int run(const struct rule *rules, const struct scope *s, const struct change *change, json_t **call,
               struct error *err)
{
    for (const struct rule *rule = rules; rule && rule->verb; rule++) {
        int plan = (rule->each ? apply_to_each : apply)(rule, s, change, call, err);

        if (plan != PASSED)
            return plan;
    }
    return PLAN_NOTHING;
}

int rules_plan(const struct rule *rules, const struct scope *s, json_t **call, struct error *err)
{
    return run(rules, s, NULL, call, err);
}

json_t *rules_change_names(const struct scope *s, const struct change *change)
{
    json_t *names = template_names(s, "new", change->want);

    json_object_set(names, "old", change->have);
    tree_put_text(names, "field", change->path);
    if (change->field->flags & FIELD_LIST) {
        json_object_set_new(names, "added", diff_missing(change->field, change->want, change->have, s));
        json_object_set_new(names, "removed", diff_surplus(change->field, change->want, change->have, s));
    }
    return names;
}

int rules_update(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const struct update *update = change->update;

    if (update->plan)
        return update->plan(s, change, call, err);
    if (!update->rules)
        return call_plan(&update->op, call_changes(s, change), s, call, err);
    json_auto_t *names = rules_change_names(s, change);
    struct scope inner = *s;

    inner.names = names;
    return run(update->rules, &inner, change, call, err);
}

/* Gives JSON text the spelling that observed values have. */
static int respell(const struct field *field, json_t *values, struct error *err)
{
    const char *text = tree_text(values, field->name);

    if (text_empty(text))
        return 0;
    json_auto_t *parsed = shape_parse(field->shapes, field->name, text, err);

    return parsed ? json_object_set_new(values, field->name, shape_print(field->shapes, parsed)) : -1;
}

static int check_formats(const struct field *fields, json_t *values, struct error *err)
{
    FIELD_EACH(field, fields) {
        json_t *item;

        if ((field->format && field->format(values, field->name, err) < 0) ||
            (field->shapes && respell(field, values, err) < 0))
            return -1;
        TREE_EACH(item, field->fields ? tree_get(values, field->name) : NULL)
            if (check_formats(field->fields, item, err) < 0)
                return error_wrap(err, "%s", field->name);
    }
    return 0;
}

int rules_prepare(const struct kind *kind, json_t *want, struct error *err)
{
    json_auto_t *call = NULL;

    if (check_formats(kind->fields, want, err) < 0 ||
        rules_plan(kind->checks, &(struct scope){ .kind = kind, .want = want }, &call, err) < 0)
        return -1;
    return kind->prepare ? kind->prepare(want, err) : 0;
}
