#include "kindc/wiring.h"

#include "kindc/rules.h"

#define NOWHERE "-"

static const char *member_of(const struct strand *f)
{
    int length = (int)(strlen(f->name) - (f->secret && text_ends(f->name, "SecretRef") ? strlen("SecretRef") : 0));
    const char *member = text_or(source_text(f->traits, "member"), source_format("%.*s", length, f->name));
    const char *outer = source_text(f->traits, "under");

    return outer ? source_format("%s.%s", outer, member) : member;
}

static bool fits(const struct strand *f, struct place place, bool sent)
{
    if (tree_get(f->traits, sent ? "write" : "read") || f->map || tree_true(f->traits, "asJson"))
        return true;
    if (sent && tree_get(f->traits, "wrap"))
        return place_is_list(place) && place_walk(&place, source_text(f->traits, "wrap"));
    return f->block == place_is_structure(place) &&
           (!sent || (f->list != tree_true(f->traits, "listOfOne")) == place_is_list(place));
}

/* The path of the member that stands for @f, or NULL. EC2 wraps some scalars as { Value }. */
static const char *match(const struct strand *f, struct place *place, const char *names, bool sent)
{
    struct place at = *place;
    bool keyed = tree_get(place_item(at), "map") && text_equal(names, f->name);
    const char *path = place_match(&at, keyed ? model_usual_name(at.model, names, sent) : names);

    if (path && f->list && place_is_counted(at))
        path = source_format("%s.%s", path, place_match(&at, "Items"));
    else if (path && !f->block && !f->map && json_object_size(tree_get(place_item(at), "members")) == 1) {
        const char *value = place_match(&at, "Value");

        path = value ? source_format("%s.%s", path, value) : path;
    }
    if (!path || !fits(f, at, sent))
        return NULL;
    *place = at;
    return path;
}

/* Whether the shape itself has @path, open or not. */
static bool has(struct place *place, const char *path)
{
    struct place at = *place;

    if (!place_walk(&at, path) || !at.shape)
        return false;
    *place = at;
    return true;
}

static bool is_assigned(const struct strand *f, const char *assignments)
{
    json_auto_t *words = tree_split(assignments, "{}|?+");

    return tree_find(words, "", source_format("want.%s", f->name)) ||
           tree_find(words, "", source_format("key.%s", f->name));
}

static const char *find_in_update(const struct unit *u, const struct strand *f, const char *trail, struct place *place)
{
    *place = rules_update_place(u, f->update);
    const char *nested = trail ? match(f, place, source_format("%s.%s", trail, member_of(f)), true) : NULL;

    return nested ? nested : match(f, place, member_of(f), true);
}

static const char *connect_param(const struct unit *u, const struct strand *f, const struct wiring *outer,
                                 struct wiring *inner)
{
    const char *given = source_text(f->traits, "send"), *found = NULL;
    struct place later = rules_update_place(u, f->update);

    if (source_denies(f->traits, "send"))
        return NOWHERE;
    found = given ? (has(&inner->request, given) ? given : NULL) : match(f, &inner->request, member_of(f), true);
    if (found)
        return found;
    if (!given && outer->top && is_assigned(f, outer->assigned))
        return NOWHERE;
    inner->after_create = outer->top && f->update && !outer->takes_all;
    if (given)
        found = f->update && has(&later, given) ? given : NULL;
    else if (f->update)
        found = find_in_update(u, f, NULL, &later);
    inner->request = found ? later : (struct place){ u->d.model, .open = true };
    bool carried_later = f->update && (later.open || !f->unit || tree_get(f->traits, "sendUpdate"));

    if (!found && !outer->request.open && !(outer->top && carried_later))
        complain(given ? tree_get(f->traits, "send") : f->node,
                 "no request has a member %s for the field %s: give it a member or a send, or refuse it",
                 text_or(given, member_of(f)), f->path);
    return found ? found : given ? given : model_usual_name(u->d.model, member_of(f), true);
}

static const char *connect_update(const struct unit *u, const struct strand *f, const char *param, const char *trail)
{
    const char *given = source_text(f->traits, "sendUpdate"), *found = NULL;
    struct place place = rules_update_place(u, f->update), at = place;

    if (given && !place_walk(&at, given))
        complain(tree_get(f->traits, "sendUpdate"), "the update %s has no parameter %s", text_or(f->update, ""), given);
    if (json_object_get(f->traits, "sendUpdate"))
        return given ? given : NOWHERE;
    if (tree_true(rules_update_entry(u, f->update), "configuration")) {
        if (!trail && !text_equal(param, NOWHERE) && !place_walk(&place, param))
            complain(f->node, "the update %s has no member %s for the field %s", f->update, param, f->path);
        return NULL;
    }
    if (!f->update || !f->unit || text_equal(param, NOWHERE))
        return NULL;
    if (!trail && has(&at, param) && fits(f, at, true))
        return NULL;
    found = find_in_update(u, f, trail, &at);
    if (!found && !place_walk(&place, param))
        complain(f->node, "the update %s has no member %s for the field %s: give it a sendUpdate", f->update,
                 member_of(f), f->path);
    return text_equal(found, param) ? NULL : found;
}

/* A top-level field that the first read lacks may be in a further one. */
static const char *find_in_extras(const struct unit *u, const struct strand *f, struct place *place)
{
    const struct place *extra;

    MAP_EACH(extra, &u->extras) {
        struct place at = *extra;
        const char *path = match(f, &at, member_of(f), false);

        if (path) {
            *place = at;
            return source_format("%s.%s", extra_cursor.key, path);
        }
    }
    return NULL;
}

static const char *connect_path(const struct unit *u, const struct strand *f, const struct wiring *outer,
                                struct wiring *inner)
{
    const char *given = source_text(f->traits, "from");

    if (source_denies(f->traits, "from"))
        return NOWHERE;
    if (given && !(outer->whole_raw ? slots_walk_raw(u, given, &inner->reply) : place_walk(&inner->reply, given))) {
        complain(tree_get(f->traits, "from"), "no reply has a member %s for the field %s", given, f->path);
        inner->reply.open = true;
    }
    const char *found = given ? given : match(f, &inner->reply, member_of(f), false);
    const char *part =
        outer->whole_raw ? text_or(source_text(u->d.top, "fieldsAt"), tree_text(u->d.top, "configuration")) : NULL;

    if (!found && part)
        found = match(f, &inner->reply, source_format("%s.%s", part, member_of(f)), false);
    if (!found && outer->whole_raw && !outer->reply.open)
        found = find_in_extras(u, f, &inner->reply);
    if (found)
        return found;
    if (!outer->reply.open && !tree_get(f->traits, "read") && !tree_true(f->traits, "refused"))
        complain(f->node,
                 "no reply has a member %s for the field %s: give it a member or a from, or call it unreadable, or "
                 "give the read a list",
                 member_of(f), f->path);
    inner->reply = (struct place){ u->d.model, .open = true };
    return model_usual_name(u->d.model, member_of(f), false);
}

/* A patch addresses a field by its place in the resource, unless it has a sendUpdate. */
static void connect_patch(const struct unit *u, json_t *table, const struct strand *f, const char *pointer)
{
    static const char *const styles[][2] = { { "inPath", "PATCH_IN_PATH" },
                                             { "inValue", "PATCH_IN_VALUE" },
                                             { "first", "PATCH_FIRST" } };
    const char *style = source_text(f->traits, "patch");
    bool patched = f->sent && f->unit && tree_get(rules_update_entry(u, f->update), "patch");

    for (size_t i = 0; i < ARRAY_LEN(styles); i++)
        if (text_equal(style, styles[i][0]))
            table_constant(table, "patch", styles[i][1]);
    if (style && !(patched && (f->list || (f->map && text_equal(style, "inPath")))))
        complain(tree_get(f->traits, "patch"), "patch is for a list whose update is a patch, or as inPath for a map");
    else if (patched && f->block && f->list)
        complain(f->node, "a patch cannot carry %s, which is a list of blocks", f->path);
    else if (patched && f->list && !tree_get(table, "patch"))
        complain(f->node, "the list %s needs a patch: inPath, inValue or first", f->path);
    if (patched)
        table_text(table, "update_param", text_or(source_text(f->traits, "sendUpdate"), pointer));
}

static const char *pointer_within(const char *outer, const char *path)
{
    AUTO_FREE char *pointer = xasprintf("%s/%s", text_or(outer, ""), path);

    for (char *dot = pointer; (dot = strchr(dot, '.'));)
        *dot = '/';
    return source_format("%s", pointer);
}

struct wiring wiring_connect(const struct unit *u, json_t *table, const struct strand *f, const struct wiring *outer)
{
    struct wiring inner = { outer->request, outer->reply };
    const char *param = f->sent ? connect_param(u, f, outer, &inner) : NOWHERE;
    const char *path = f->received ? connect_path(u, f, outer, &inner) : NOWHERE;

    table_text(table, "param", text_equal(param, f->name) ? NULL : param);
    table_text(table, "update_param", f->sent ? connect_update(u, f, param, outer->trail) : NULL);
    table_text(table, "path", text_equal(path, f->name) ? NULL : path);
    inner.pointer = pointer_within(outer->pointer, f->received ? path : param);
    connect_patch(u, table, f, inner.pointer);
    if (text_equal(param, NOWHERE))
        inner.request = (struct place){ u->d.model, .open = true };
    if (text_equal(path, NOWHERE))
        inner.reply = (struct place){ u->d.model, .open = true };
    inner.whole_raw = outer->whole_raw && !*path;
    inner.request.open |= tree_get(f->traits, "write") != NULL;
    inner.reply.open |= tree_get(f->traits, "read") || tree_true(f->traits, "refused");
    inner.trail = source_format("%s%s%s", text_or(outer->trail, ""), outer->trail ? "." : "", member_of(f));
    return inner;
}
