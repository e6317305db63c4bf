#include "planner/step/pending.h"

#include "common/engine/decode.h"
#include "common/engine/harm.h"
#include "planner/step/report_change.h"

enum { LONGEST_VALUE = 160 };

static void compare(json_t *changes, const struct field *fields, json_t *now, json_t *later)
{
    FIELD_EACH(field, fields) {
        json_t *from = tree_get(now, field->name), *to = tree_get(later, field->name);
        struct change change = { field, .path = text_or(field->full_name, field->name), .want = to, .have = from };

        if ((field->flags & FIELD_STATUS) || tree_equal(from, to) || (tree_is_zero(from) && tree_is_zero(to)))
            continue;
        if (field_is_opened(field))
            compare(changes, field->fields, from, to);
        else
            json_array_append_new(changes, report_change(&change));
    }
}

json_t *pending_changes(const struct pass *p)
{
    const struct kind *kind = p->kind;

    if (!p->identified || p->seen.state <= STATE_BUSY || object_deleting(p->in->object))
        return NULL;
    json_auto_t *coming = kind->pending ? kind->pending(p->seen.raw) : NULL;
    json_auto_t *present = kind->in_force ? kind->in_force(p->seen.raw) : NULL;

    if (!coming && !present)
        return NULL;
    struct scope s = pass_scope(p, &p->seen);
    struct error err;
    json_auto_t *now = decode_fields(kind->fields, present ? present : s.raw, &s, &err);
    json_auto_t *later = decode_fields(kind->fields, coming ? coming : s.raw, &s, &err), *changes = json_array();

    if (now && later)
        compare(changes, kind->fields, now, later);
    return json_array_size(changes) ? TAKE(changes) : NULL;
}

static void add_value(struct buffer *out, const char *opening, const json_t *value)
{
    AUTO_FREE char *text = value ? tree_dump(value) : xstrdup("unset"), *cut = text_valid(text, LONGEST_VALUE);

    buffer_printf(out, "%s%s", opening, cut);
}

char *pending_describe(const struct pass *p)
{
    json_auto_t *changes = pending_changes(p);
    struct scope s = pass_scope(p, &p->seen);
    struct buffer out = { 0 };
    json_t *change;

    if (!changes)
        return NULL;
    buffer_printf(&out, "pending in AWS%s:", harm_comes_at_once(&s) ? "" : " until the maintenance window");
    TREE_EACH(change, changes) {
        buffer_printf(&out, "%s %s", change_index ? "," : "", tree_text(change, "field"));
        if (tree_true(change, "hidden"))
            continue;
        add_value(&out, " from ", tree_get(change, "from"));
        add_value(&out, " to ", tree_get(change, "to"));
    }
    return buffer_take(&out);
}
