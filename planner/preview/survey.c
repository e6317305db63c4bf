#include "planner/preview/survey.h"

#include "common/schema/composition.h"
#include "common/schema/object.h"

struct survey {
    struct planner *planner;
    json_t *question, *census;
    bool asked;
};

struct survey *survey_start(struct planner *p, json_t *question)
{
    struct survey *s = question ? xalloc(sizeof(*s)) : NULL;

    if (s)
        *s = (struct survey){ .planner = p, .question = json_incref(question) };
    return s;
}

static void on_census(void *context, json_t *answer)
{
    struct survey *s = context;

    s->census = json_incref(answer);
}

void survey_resume(struct survey *s)
{
    if (!s || s->asked || !kube_usable(&s->planner->kube))
        return;
    s->asked = true;
    kube_ask_census(&s->planner->kube, tree_get(s->question, "kinds"), tree_get(s->question, "described"), on_census,
                    s);
}

bool survey_is_done(const struct survey *s)
{
    return !s || s->census;
}

const char *survey_failure(const struct survey *s)
{
    return s ? tree_text(s->census, "error") : NULL;
}

/* Takes @object. */
static void add_if_composed(json_t *objects, const char *kind, json_t *object)
{
    static const char *const kept[] = { "name",      "namespace",       "uid",
                                        "labels",    "ownerReferences", "deletionTimestamp",
                                        "finalizers" };
    json_auto_t *owned = object;
    const char *resource = object_annotation(owned, ANNOTATION_RESOURCE_NAME);

    if (!resource && !object_controller(owned))
        return;
    json_t *metadata = json_pack("{s:{s:s*}}", "annotations", ANNOTATION_RESOURCE_NAME, resource);

    for (size_t i = 0; i < ARRAY_LEN(kept); i++)
        tree_put(metadata, kept[i], json_incref(tree_get(tree_get(owned, "metadata"), kept[i])));
    json_array_append_new(objects, json_pack("{s:s, s:o}", "kind", kind, "metadata", metadata));
}

static json_t *composed_objects(const struct survey *s)
{
    json_t *objects = json_array(), *texts, *text;
    const struct type_cache *type_cache;
    const struct entry *entry;
    const char *kind;

    MAP_EACH(type_cache, &s->planner->cache.types)
        if (type_cache->type->role == TYPE_MANAGED)
            MAP_EACH(entry, &type_cache->entries)
                add_if_composed(objects, type_cache->type->id, compressed_text_load(entry->text));
    json_object_foreach(tree_get(s->census, "objects"), kind, texts)
        TREE_EACH(text, texts)
            add_if_composed(objects, kind, tree_load(json_string_value(text)));
    return objects;
}

json_t *survey_findings(const struct survey *s)
{
    if (!s)
        return NULL;
    return json_pack("{s:O*, s:O*, s:o*}", "categories", tree_get(s->census, "categories"), "namespaced",
                     tree_get(s->census, "namespaced"), "objects",
                     tree_true(s->question, "composed") ? composed_objects(s) : NULL);
}

void survey_free(struct survey *s)
{
    if (!s)
        return;
    json_decref(s->question);
    json_decref(s->census);
    free(s);
}
