#include "common/engine/listing.h"

#include "common/engine/call.h"
#include "common/engine/condition.h"
#include "common/engine/template.h"

json_t *listing_request(const struct scope *s, struct error *err)
{
    const struct kind *kind = s->kind;
    const struct read *first = &kind->observe;
    struct read everything = { .op = first->op,
                               .list = first->list,
                               .page_in = first->page_in,
                               .page_out = first->page_out,
                               .page_lists = first->page_lists,
                               .page_more = first->page_more };

    return call_read(kind->listing.read.op.action ? &kind->listing.read : &everything, s, err);
}

void listing_add(json_t *names, json_t *name, const char *reason)
{
    json_array_append_new(names, name && reason ? json_pack("{s:o, s:s}", "name", name, "reason", reason) : name);
}

static const char *reason_for(const struct scope *s)
{
    for (const struct exception *each = s->kind->listing.except; each && each->reason; each++)
        if (condition_holds(each->condition, s))
            return each->reason;
    return NULL;
}

static void add_name(json_t *names, json_t *item, const struct scope *s)
{
    json_auto_t *variables = template_names(s, "item", item);
    struct scope inner = *s;

    inner.names = variables;
    json_auto_t *name = template_value(text_or(s->kind->listing.name, "{item}"), &inner);

    if (json_is_string(name) && condition_holds(s->kind->listing.condition, &inner))
        listing_add(names, TAKE(name), reason_for(&inner));
}

static json_t *list_all(json_t *items, const struct scope *s)
{
    const struct kind *kind = s->kind;
    json_t *names = json_array(), *item;

    TREE_EACH(item, items) {
        if (kind->listing.add) {
            kind->listing.add(names, item, s);
            continue;
        }
        json_auto_t *own = kind->listing.path ? json_incref(item) : call_read_pick(&kind->observe, item, s);
        json_auto_t *found = tree_collect(own, kind->listing.path ? kind->listing.path : kind->id_path);
        json_t *each;

        TREE_EACH(each, found)
            add_name(names, each, s);
    }
    return names;
}

json_t *listing_names(json_t *items, const struct scope *s, json_t *left_out)
{
    json_auto_t *all = list_all(items, s);
    json_t *names = json_array(), *each;

    TREE_EACH(each, all)
        json_array_append(json_is_string(each) ? names : left_out, each);
    return names;
}
