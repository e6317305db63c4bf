#include "cli/plan/manifests.h"

#include "cli/plan/composed.h"
#include "cli/plan/documents.h"
#include "cli/plan/metadata.h"
#include "cli/plan/validate.h"
#include "common/schema/composition.h"
#include "common/schema/crd.h"
#include "common/schema/object.h"
#include "common/schema/view.h"
#include "common/util/file.h"

#include <dirent.h>

#define FILE_LIMIT ((size_t)64 * 1024 * 1024)

struct reading {
    struct manifests *all;
    json_t *schemas; /* by kind and version, as they are needed */
    const char *namespace, *file;
    json_t *lines;
    const char *at;   /* the path of the present manifest in @lines */
    json_t *rendered; /* its entry, if `crossplane render` composed it */
};

/* What an alias copied has no line of its own, and takes that of the nearest value around it. */
static json_int_t line_of(const struct reading *r, const char *path)
{
    AUTO_FREE char *place = xasprintf("%s.%s", r->at, path);

    while (!json_object_get(r->lines, place) && strrchr(place, '.'))
        *strrchr(place, '.') = '\0';
    return max64(json_integer_value(json_object_get(r->lines, place)), 1);
}

static void remark(const struct reading *r, const char *path, const char *text)
{
    json_array_append_new(r->all->problems, tree_sprintf("%s:%lld: %s%s%s", r->file, (long long)line_of(r, path), path,
                                                         *path ? ": " : "", text));
}

static void complain(const struct reading *r, const char *path, const char *text)
{
    remark(r, path, text);
    r->all->unsound = true;
}

static void complain_of_file(const struct reading *r, const char *text)
{
    json_array_append_new(r->all->problems, tree_sprintf("%s", text));
    r->all->unsound = true;
}

static json_t *entry_for(const struct reading *r, const char *id, const json_t *object)
{
    AUTO_FREE char *key = object_key_of(text_or(tree_text(object, "metadata.namespace"), NULL),
                                        text_or(tree_text(object, "metadata.name"), "?"));

    return json_pack("{s:s, s:s, s:o, s:I}", "kind", id, "name", key, "file", tree_sprintf("%s", r->file), "line",
                     line_of(r, ""));
}

static const json_t *openapi_of(const struct reading *r, const struct api_type *type, const char *version)
{
    if (!json_object_get(r->schemas, type->id))
        json_object_set_new(r->schemas, type->id, crd_build(type, NULL));
    json_t *versions = tree_get(json_object_get(r->schemas, type->id), "spec.versions");

    return tree_get(tree_find(versions, "name", version), "schema.openAPIV3Schema");
}

/* The API server drops a status, but not before it has looked for unknown fields in it. */
static void drop_status(json_t *manifest, const json_t *schema, json_t *problems)
{
    json_auto_t *found = json_array();
    json_t *problem;

    if (!tree_get(manifest, "status") || !tree_get(schema, "properties.status"))
        return;
    validate(tree_get(manifest, "status"), tree_get(schema, "properties.status"), "status", found);
    TREE_EACH(problem, found)
        if (text_starts(tree_text(problem, "text"), NO_SUCH_FIELD))
            json_array_append(problems, problem);
    json_object_del(manifest, "status");
}

/* A new object with only the metadata that a plan goes by, or NULL after any complaint. A Secret has no @schema. */
static json_t *check(const struct reading *r, json_t *manifest, const json_t *schema, bool namespaced)
{
    json_auto_t *problems = json_array();
    json_t *problem;

    metadata_check(manifest, namespaced, problems);
    drop_status(manifest, schema, problems);
    if (schema)
        validate(manifest, schema, "", problems);
    else
        metadata_check_secret(manifest, problems);
    TREE_EACH(problem, problems)
        complain(r, tree_text(problem, "path"), tree_text(problem, "text"));
    if (json_array_size(problems))
        return NULL;
    return json_pack("{s:{s:s, s:s*, s:O*, s:O*}, s:O*}", "metadata", "name", object_name(manifest), "namespace",
                     namespaced ? text_or(object_namespace(manifest), r->namespace) : NULL, "labels",
                     tree_get(manifest, "metadata.labels"), "annotations", tree_get(manifest, "metadata.annotations"),
                     "spec", tree_get(manifest, "spec"));
}

void manifests_keep(struct manifests *m, json_t *entry, json_t *object)
{
    const char *kind = tree_text(entry, "kind"), *key = tree_text(entry, "name");

    if (!json_object_get(m->objects, kind))
        json_object_set_new(m->objects, kind, json_object());
    if (schema_of(registry_find(kind)) &&
        (!json_object_get(json_object_get(m->objects, kind), key) || object_deleting(object)))
        json_array_append(m->managed, entry);
    json_object_set(json_object_get(m->objects, kind), key, object);
}

/* Nothing can refer to a rendered Secret or ProviderConfig that has no name. */
static void keep(const struct reading *r, const char *kind, json_t *object)
{
    json_auto_t *entry = entry_for(r, kind, object);

    if (r->rendered && schema_of(registry_find(kind)))
        tree_put(r->rendered, "object", json_incref(object));
    else if (!r->rendered || *object_name(r->rendered))
        manifests_keep(r->all, entry, object);
}

static void add_secret(const struct reading *r, json_t *manifest)
{
    json_auto_t *secret = check(r, manifest, NULL, true), *data = json_object();
    const char *key;
    json_t *value;

    json_object_update(data, tree_get(manifest, "data"));
    json_object_foreach(tree_get(manifest, "stringData"), key, value) {
        AUTO_FREE char *encoded = text_base64(text_or(json_string_value(value), ""), json_string_length(value));

        json_object_set_new(data, key, json_string(encoded));
    }
    if (!secret)
        return;
    json_object_set(secret, "data", data);
    keep(r, "Secret", secret);
}

/* @slip, if not NULL, says how @field falls short of naming a type of ours. */
static void add_other(const struct reading *r, const char *id, json_t *manifest, const char *field, const char *slip)
{
    const char *group = id + strlen(tree_text(manifest, "kind"));
    json_t *entry = entry_for(r, id, manifest);

    if (r->rendered && !*object_name(r->rendered))
        tree_put(entry, "name",
                 tree_sprintf("%s(%s)", text_or(tree_text(manifest, "metadata.generateName"), ""),
                              object_annotation(manifest, ANNOTATION_RESOURCE_NAME)));
    tree_put(entry, "manifest", json_incref(manifest));
    tree_put_text(entry, "group", group + (*group == '.'));
    tree_put_text(entry, "slip", slip);
    json_array_append_new(r->all->others, entry);
    if (slip)
        remark(r, field, slip);
}

static void add_typed(const struct reading *r, const struct api_type *type, const char *version, json_t *manifest)
{
    const json_t *schema = openapi_of(r, type, version);
    AUTO_FREE char *unserved = xasprintf("%s has no version \"%s\"; use %s", type->name, version, type->version);
    json_auto_t *object = schema ? check(r, manifest, schema, type->namespaced) : NULL;
    struct error err;

    if (!schema)
        add_other(r, type->id, manifest, "apiVersion", unserved);
    else if (object && text_among(version, type->older) && (schema_of(type)->flags & KIND_LISTED) &&
             view_inward(schema_of(type), version, object, &err) < 0)
        complain(r, "spec", err.text);
    else if (object)
        keep(r, type->id, object);
}

/* A kind that is unknown in one of our groups is another provider's, unless it is one of ours misspelt. */
static void add_unknown(const struct reading *r, const char *id, const char *group, json_t *manifest)
{
    const char *kind = tree_text(manifest, "kind");
    json_auto_t *known = json_object();

    for (size_t i = 0; i < registry_count(); i++)
        if (text_equal(registry_at(i)->group, group))
            json_object_set_new(known, registry_at(i)->name, json_true());
    const char *near = validate_near_miss(kind, known);
    bool slipped = near && labs((long)strlen(near) - (long)strlen(kind)) < 2;
    AUTO_FREE char *slip = slipped ? xasprintf("there is no kind %s; did you mean %s?", id, near) : NULL;

    add_other(r, id, manifest, "kind", slip);
}

/* A borrowed entry, or NULL unless `crossplane render` composed @manifest. */
static json_t *add_rendered(const struct reading *r, const char *id, json_t *manifest)
{
    json_t *metadata = composed_accept(manifest), *entry = metadata ? entry_for(r, id, manifest) : NULL;

    if (!entry)
        return NULL;
    tree_put(entry, "metadata", metadata);
    json_array_append_new(r->all->rendered, entry);
    return entry;
}

static void add_manifest(const struct reading *outer, json_t *manifest)
{
    struct reading own = *outer, *r = &own;
    const char *kind = tree_text(manifest, "kind"), *api = tree_text(manifest, "apiVersion");

    if (text_empty(kind) || text_empty(api)) {
        complain(r, "", "this is no manifest: it needs an apiVersion and a kind");
        return;
    }
    const char *slash = strchr(api, '/');
    AUTO_FREE char *group = xstrndup(api, slash ? (size_t)(slash - api) : 0);
    AUTO_FREE char *id = xasprintf("%s%s%s", kind, *group ? "." : "", group);

    if (composed_is_aside(manifest))
        return;
    r->rendered = add_rendered(r, id, manifest);
    if (text_equal(id, "Secret") && text_equal(api, "v1"))
        add_secret(r, manifest);
    else if (text_equal(id, "Secret") && !tree_get(manifest, "spec"))
        add_other(r, id, manifest, "apiVersion", "a Secret's apiVersion is v1");
    else if (*group && registry_find(id))
        add_typed(r, registry_find(id), slash + 1, manifest);
    else
        add_unknown(r, id, group, manifest);
}

/* A ManagedPrefixList is none. */
static bool is_list(const json_t *manifest)
{
    const char *kind = tree_text(manifest, "kind");

    return text_equal(kind, "List") || (text_ends(kind, "List") && json_object_get(manifest, "items"));
}

/* An item with neither a kind nor an apiVersion takes them from its list, as in the API server's replies. */
static void add_list(const struct reading *r, json_t *list)
{
    const json_t *items = tree_get(list, "items");
    const char *kind = tree_text(list, "kind");

    if (items && !json_is_array(items))
        complain(r, "items", "expected a list of manifests");
    for (size_t i = 0; i < json_array_size(items); i++) {
        AUTO_FREE char *at = xasprintf(".items.%zu", i);
        json_t *item = json_array_get(items, i);
        struct reading inner = *r;

        inner.at = at;
        if (!tree_get(item, "kind") && !tree_get(item, "apiVersion")) {
            json_object_set_new(item, "kind", json_stringn(kind, strlen(kind) - strlen("List")));
            json_object_set(item, "apiVersion", tree_get(list, "apiVersion"));
        }
        if (is_list(item))
            complain(&inner, "", "kubectl takes no list within a list");
        else
            add_manifest(&inner, item);
    }
}

static void read_file(struct reading *r, const char *path)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };
    bool piped = text_equal(path, "-");
    struct error err;
    json_t *document;

    r->file = piped ? "standard input" : path;
    text.data = file_read(piped ? "/dev/stdin" : path, FILE_LIMIT, &text.length, &err);
    json_auto_t *documents = text.data ? documents_read(text.data, text.length, &err) : NULL;

    if (text.data && !documents)
        error_prefix(&err, "%s", r->file);
    if (!documents)
        complain_of_file(r, err.text);
    TREE_EACH(document, documents) {
        json_t *value = tree_get(document, "value");

        r->lines = tree_get(document, "lines");
        if (is_list(value))
            add_list(r, value);
        else
            add_manifest(r, value);
    }
    r->lines = NULL;
}

static int is_manifest(const struct dirent *entry)
{
    return text_ends(entry->d_name, ".yaml") || text_ends(entry->d_name, ".yml") || text_ends(entry->d_name, ".json");
}

static void read_path(struct reading *r, const char *path)
{
    AUTO_FREE struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_manifest, alphasort);

    if (count < 0)
        read_file(r, path);
    if (count == 0) {
        AUTO_FREE char *text = xasprintf("%s holds no .yaml, .yml or .json file", path);

        complain_of_file(r, text);
    }
    for (int i = 0; i < count; i++) {
        AUTO_FREE char *file = xasprintf("%s%s%s", path, text_ends(path, "/") ? "" : "/", entries[i]->d_name);

        read_file(r, file);
        free(entries[i]);
    }
    r->file = NULL;
}

struct manifests manifests_read(const struct words *paths, const char *namespace)
{
    struct manifests all = { json_object(), json_array(), json_array(), json_array(), json_array(), json_array() };
    json_auto_t *schemas = json_object();
    struct reading r = { &all, schemas, namespace, .at = "" };

    for (size_t i = 0; i < paths->count; i++)
        read_path(&r, paths->items[i]);
    return all;
}

void manifests_free(struct manifests *m)
{
    json_decref(m->objects);
    json_decref(m->problems);
    json_decref(m->managed);
    json_decref(m->others);
    json_decref(m->rendered);
    json_decref(m->unmatched);
}
