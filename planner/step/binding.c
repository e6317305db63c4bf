#include "planner/step/binding.h"

#include "common/object.h"

/* A journal that was put back from a copy can predate a create, so alone it cannot show that nothing was made. */
static json_t *corroborate(const struct kind *kind, const json_t *newer, const json_t *annotated)
{
    bool empty = !tree_get(newer, "id") && !tree_get(newer, "intent");
    json_t *binding = tree_copy(empty && tree_get(annotated, "id") ? annotated : newer);

    tree_put(binding, "seq", json_incref(tree_get(newer, "seq")));
    if (empty && !annotated && !tree_get(binding, "doubt") && kind->tagging && kind->identity == ID_ASSIGNED)
        tree_put(binding, "doubt", json_integer(DOUBT_UNDATED));
    return binding;
}

json_t *binding_load(const struct api_type *type, const json_t *object, json_t *journalled, enum binding_source *source)
{
    json_auto_t *annotated = tree_load(object_annotation(object, ANNOTATION_BINDING));
    AUTO_FREE char *name = object_key(object);
    bool readable = tree_int(annotated, "v") > 0;
    bool ours = readable && tree_is(annotated, "kind", type->id) && tree_is(annotated, "name", name);
    json_t *newer = journalled;

    if (ours && tree_int(annotated, "seq") >= tree_int(journalled, "seq"))
        newer = annotated;
    if (tree_int(annotated, "v") > BINDING_VERSION || tree_int(journalled, "v") > BINDING_VERSION)
        *source = BINDING_TOO_NEW;
    else if (newer)
        *source = BINDING_FOUND;
    else
        *source = readable ? BINDING_COPIED : BINDING_NONE;
    if (newer)
        return corroborate(type->kind, newer, ours ? annotated : NULL);
    return json_pack("{s:i, s:s, s:s, s:s, s:s}", "v", BINDING_VERSION, "kind", type->id, "name", name, "uid",
                     object_uid(object), "tag", object_uid(object));
}

static void drop(json_t *binding, const char *keys)
{
    const char *key;
    json_t *value;
    void *next;

    json_object_foreach_safe(binding, next, key, value)
        if (text_among(key, keys))
            json_object_del(binding, key);
}

static void copy(json_t *to, json_t *from, const char *keys)
{
    const char *key;
    json_t *value;

    json_object_foreach(from, key, value)
        if (text_among(key, keys))
            json_object_set(to, key, value);
}

void binding_rename(json_t *binding, const char *id, int64_t now)
{
    if (tree_text(binding, "id") && !tree_is(binding, "id", id))
        json_object_set(binding, "former", tree_get(binding, "id"));
    drop(binding, "seen deleted restored moving");
    tree_put_text(binding, "id", id);
    tree_put(binding, "at", json_integer(now));
}

void binding_forget_retired(json_t *binding, const char *id)
{
    json_t *retired = tree_get(binding, "retire");

    for (size_t i = json_array_size(retired); i-- > 0;)
        if (tree_is(json_array_get(retired, i), "id", id))
            json_array_remove(retired, i);
    if (!json_array_size(retired))
        json_object_del(binding, "retire");
}

static void retire(json_t *binding)
{
    json_t *record = json_object();

    copy(record, binding, "id key at seen untouched");
    if (!json_array_size(tree_get(binding, "retire")))
        tree_put(binding, "retire", json_array());
    json_array_append_new(tree_get(binding, "retire"), record);
}

void binding_fulfil(json_t *binding, const char *id, int64_t now)
{
    json_auto_t *intent = json_incref(tree_get(binding, "intent"));

    if (tree_true(intent, "retire") && tree_text(binding, "id"))
        retire(binding);
    binding_forget_retired(binding, id);
    binding_rename(binding, id, now);
    drop(binding, "intent key basis kept untouched progress awaiting failure");
    copy(binding, intent, "key basis kept consumed");
    tree_put_text(binding, "origin", "created");
    tree_put_text(binding, "outcome", "succeeded");
    tree_put(binding, "fresh", json_true());
}

void binding_give_up(json_t *binding)
{
    json_object_del(binding, "intent");
    tree_put_text(binding, "outcome", "failed");
}

void binding_adopt(json_t *binding, const char *id, json_t *key, const char *basis, int64_t now)
{
    /* A resource that we made and now leave alone keeps its tag, which must no longer mean "ours". */
    if (tree_text(binding, "id"))
        tree_put(binding, "tag",
                 tree_sprintf("%s.%lld", text_or(tree_text(binding, "uid"), ""), (long long)tree_int(binding, "seq")));
    if (tree_get(binding, "intent"))
        tree_put_text(binding, "outcome", "succeeded");
    drop(binding, "intent deleted restored moving former doubt fresh untouched kept progress awaiting failure");
    tree_put_text(binding, "id", id);
    tree_put(binding, "key", json_object_size(key) ? tree_copy(key) : NULL);
    tree_put_text(binding, "basis", basis);
    tree_put_text(binding, "origin", "adopted");
    /* It may be so young that reads still lag. */
    tree_put(binding, "at", json_integer(now));
    tree_put(binding, "seen", json_true());
}

json_t *binding_record(json_t *binding, const char *id)
{
    return tree_is(binding, "id", id) ? binding : tree_find(tree_get(binding, "retire"), "id", id);
}

char *binding_claim(const struct api_type *type, const json_t *binding)
{
    const struct kind *kind = type->kind;

    if (!tree_text(binding, "id") || kind_only_reads(kind))
        return NULL;
    AUTO_FREE char *own_kind = xasprintf("%s.%s", kind->name, kind->group);
    const char *id = tree_text(binding, "id");
    AUTO_FREE char *name = kind->within && kind->name_in ? kind->name_in(id) : xstrdup(id);
    const char *parent = kind->within ? tree_text(tree_get(binding, "key"), kind->within) : NULL;

    /* An id that AWS assigned is one resource whichever kind names it. A name is unique only within its kind. */
    return xasprintf(
        "%s %s %s %s%s%s", text_or(tree_text(binding, "account"), ""), text_or(tree_text(binding, "region"), ""),
        kind->identity == ID_ASSIGNED ? kind->service->name : own_kind, text_or(parent, ""), parent ? " " : "", name);
}
