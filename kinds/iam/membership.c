/* IAM does not tell who put a user into a group. So progress.members has the names that the object has asked for, until
 * they have left both the spec and IAM, and a delete removes no others. */
#include "common/engine/template.h"
#include "kinds/iam/hooks.h"

#include <strings.h>

static bool has_name(const json_t *names, const json_t *name)
{
    json_t *each;

    TREE_EACH(each, names)
        if (json_is_string(each) && json_is_string(name) &&
            strcasecmp(json_string_value(each), json_string_value(name)) == 0)
            return true;
    return false;
}

static json_t *names_in(const json_t *values, const struct scope *s)
{
    return tree_get(values, kind_field(s->kind, "users") ? "users" : "groups");
}

int iam_note_members(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    json_t *members = json_array(), *name;

    json_array_extend(members, names_in(s->want, s));
    TREE_EACH(name, tree_get(s->progress, "members"))
        if (has_name(names_in(s->have, s), name) && !has_name(members, name))
            json_array_append(members, name);
    tree_put(s->progress, "members", members);
    return PLAN_NOTHING;
}

/* An object that upstream managed until its delete has only its spec to go by. */
int iam_remove_members(const struct scope *s, json_t **call, struct error *err)
{
    json_t *noted = tree_get(s->progress, "members"), *name;

    TREE_EACH(name, names_in(s->have, s)) {
        if (!has_name(noted ? noted : names_in(s->want, s), name))
            continue;
        json_auto_t *names = template_names(s, "each", name);
        struct scope inner = *s;

        inner.names = names;
        return call_plan(CALL("leave"), NULL, &inner, call, err);
    }
    return PLAN_NOTHING;
}

json_t *iam_read_own_groups(json_t *found, const struct scope *s)
{
    json_t *own = json_array(), *name;

    TREE_EACH(name, found)
        if (has_name(names_in(s->want, s), name) || (s->bound && has_name(tree_get(s->progress, "members"), name)))
            json_array_append(own, name);
    return own;
}

/* Each object for a group would undo the others' work, whatever its name. */
char *iam_group_membership_canonical(const struct scope *s)
{
    return xstrdup(tree_text(s->key, "group"));
}
