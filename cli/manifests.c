#include "cli/manifests.h"

#include "cli/validate.h"
#include "common/file.h"
#include "common/kinds/crd.h"
#include "common/kinds/view.h"
#include "common/object.h"
#include "common/yaml.h"

#include <dirent.h>

#define FILE_LIMIT ((size_t)64 * 1024 * 1024)

static const char metadata_schema[] =
    "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\"},"
    "\"namespace\":{\"type\":\"string\"},"
    "\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},"
    "\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}}}}";

struct reading {
    struct manifests *all;
    json_t *schemas; /* by kind and version, as they are needed */
    const char *file;
    json_t *lines;
    const char *at; /* the path of the present manifest in @lines */
};

/* What an alias copied has no line of its own, and takes that of the nearest value around it. */
static void complain(const struct reading *r, const char *path, const char *text)
{
    AUTO_FREE char *place = xasprintf("%s.%s", r->at, path);

    while (!json_object_get(r->lines, place) && strrchr(place, '.'))
        *strrchr(place, '.') = '\0';
    json_array_append_new(r->all->problems,
                          tree_sprintf("%s:%lld: %s%s%s", r->file,
                                       (long long)max64(json_integer_value(json_object_get(r->lines, place)), 1), path,
                                       *path ? ": " : "", text));
}

static const json_t *schema_of(const struct reading *r, const struct api_type *type, const char *version)
{
    if (!json_object_get(r->schemas, type->id))
        json_object_set_new(r->schemas, type->id, crd_build(type, NULL));
    json_t *versions = tree_get(json_object_get(r->schemas, type->id), "spec.versions");

    return tree_get(tree_find(versions, "name", version), "schema.openAPIV3Schema");
}

/* A new object with only the metadata that a plan goes by. Returns NULL after any complaint. */
static json_t *check(const struct reading *r, json_t *manifest, const json_t *schema)
{
    json_auto_t *problems = json_array(), *expected = tree_load(metadata_schema), *metadata = json_object();
    const char *key;
    json_t *value;

    json_object_foreach(tree_get(expected, "properties"), key, value)
        tree_put(metadata, key, json_incref(tree_get(tree_get(manifest, "metadata"), key)));
    validate(metadata, expected, "metadata", problems);
    json_object_del(manifest, "status");
    if (schema)
        validate(manifest, schema, "", problems);
    TREE_EACH(value, problems)
        complain(r, tree_text(value, "path"), tree_text(value, "text"));
    return json_array_size(problems)
               ? NULL
               : json_pack("{s:O, s:O*}", "metadata", metadata, "spec", tree_get(manifest, "spec"));
}

static void keep(const struct reading *r, const char *kind, bool namespaced, json_t *object)
{
    tree_put_text(object, "metadata.namespace", namespaced ? text_or(object_namespace(object), "default") : NULL);
    AUTO_FREE char *key = object_key(object);

    if (!json_object_get(r->all->objects, kind))
        json_object_set_new(r->all->objects, kind, json_object());
    json_object_set(json_object_get(r->all->objects, kind), key, object);
}

static void add_secret(const struct reading *r, json_t *manifest)
{
    json_auto_t *secret = check(r, manifest, NULL), *data = json_object();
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
    keep(r, "Secret", true, secret);
}

static void add_typed(const struct reading *r, const struct api_type *type, const char *version, json_t *manifest)
{
    const json_t *schema = schema_of(r, type, version);
    AUTO_FREE char *unserved = xasprintf("%s has no version \"%s\"; use %s", type->name, version, type->version);
    json_auto_t *object = schema ? check(r, manifest, schema) : NULL;
    struct error err;

    if (!schema)
        complain(r, "apiVersion", unserved);
    else if (object && text_among(version, type->older) && (type->kind->flags & KIND_LISTED) &&
             view_inward(type->kind, version, object, &err) < 0)
        complain(r, "spec", err.text);
    else if (object)
        keep(r, type->id, type->namespaced, object);
}

/* A kind that is unknown in one of our groups is another provider's, unless it is one of ours misspelt. */
static void add_unknown(const struct reading *r, const char *kind, const char *id)
{
    json_auto_t *known = json_object();

    for (size_t i = 0; i < registry_count(); i++)
        if (strcasecmp(registry_at(i)->group, id + strlen(kind) + 1) == 0)
            json_object_set_new(known, registry_at(i)->name, json_true());
    const char *near = validate_near_miss(kind, known);
    AUTO_FREE char *text = near ? xasprintf("there is no kind %s; did you mean %s?", id, near) : NULL;

    if (near && labs((long)strlen(near) - (long)strlen(kind)) < 2)
        complain(r, "kind", text);
    else
        json_object_set_new(r->all->skipped, kind, json_true());
}

static void add_manifest(const struct reading *r, json_t *manifest)
{
    const char *kind = tree_text(manifest, "kind"), *api = tree_text(manifest, "apiVersion");

    if (text_empty(kind) || text_empty(api)) {
        complain(r, "", "this is no manifest: it needs an apiVersion and a kind");
        return;
    }
    const char *slash = strchr(api, '/');
    AUTO_FREE char *id = xasprintf("%s.%.*s", kind, slash ? (int)(slash - api) : 0, api);
    const json_t *items = tree_get(manifest, "items");

    for (size_t i = 0; text_ends(kind, "List") && i < json_array_size(items); i++) {
        AUTO_FREE char *at = xasprintf("%s.items.%zu", r->at, i);
        struct reading inner = *r;

        inner.at = at;
        add_manifest(&inner, json_array_get(items, i));
    }
    if (text_equal(id, "Secret."))
        add_secret(r, manifest);
    else if (slash && registry_find(id))
        add_typed(r, registry_find(id), slash + 1, manifest);
    else if (!json_is_array(items))
        add_unknown(r, kind, id);
}

/* JSON that YAML does not cover: several objects in a row, or escapes of surrogate pairs. */
static json_t *load_json(const char *text, size_t length)
{
    json_auto_t *documents = json_array();
    json_error_t problem;

    for (size_t at = 0; (at += strspn(text + at, " \t\r\n")) < length; at += (size_t)problem.position)
        if (json_array_append_new(documents, json_loadb(text + at, length - at, JSON_DISABLE_EOF_CHECK, &problem)) < 0)
            return NULL;
    return TAKE(documents);
}

static void read_file(struct reading *r, const char *path)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };
    json_auto_t *lines = json_object(), *documents = NULL;
    bool piped = text_equal(path, "-");
    struct error err;

    r->file = piped ? "standard input" : path;
    r->lines = lines;
    text.data = file_read(piped ? "/dev/stdin" : path, FILE_LIMIT, &text.length, &err);
    documents = text.data ? yaml_load_all(text.data, text.length, lines, &err) : NULL;
    if (text.data && !documents) {
        documents = load_json(text.data, text.length);
        error_prefix(&err, "%s", r->file);
    }
    if (!documents)
        json_array_append_new(r->all->problems, json_string(err.text));
    for (size_t i = 0; i < json_array_size(documents); i++) {
        AUTO_FREE char *at = xasprintf("%zu", i);

        r->at = at;
        add_manifest(r, json_array_get(documents, i));
    }
    r->at = NULL;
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
    if (count == 0)
        json_array_append_new(r->all->problems, tree_sprintf("%s holds no .yaml, .yml or .json file", path));
    for (int i = 0; i < count; i++) {
        AUTO_FREE char *file = xasprintf("%s%s%s", path, text_ends(path, "/") ? "" : "/", entries[i]->d_name);

        read_file(r, file);
        free(entries[i]);
    }
    r->file = NULL;
}

struct manifests manifests_read(const struct words *paths)
{
    struct manifests all = { json_object(), json_array(), json_object() };
    json_auto_t *schemas = json_object();
    struct reading r = { &all, schemas };

    for (size_t i = 0; i < paths->count; i++)
        read_path(&r, paths->items[i]);
    return all;
}

void manifests_free(struct manifests *m)
{
    json_decref(m->objects);
    json_decref(m->problems);
    json_decref(m->skipped);
}
