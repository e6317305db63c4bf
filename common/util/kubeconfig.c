#include "common/util/kubeconfig.h"

#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "common/util/yaml.h"

#include <libgen.h>

#define LARGEST_FILE ((size_t)16 * 1024 * 1024)

typedef char *file_reader(const char *path, size_t limit, size_t *length, struct error *err);

char *kubeconfig_setting(const json_t *settings, const char *key)
{
    const json_t *value = tree_get(settings, key);

    return json_string_length(value) || json_is_number(value) || json_is_boolean(value) ? tree_plain(value) : NULL;
}

json_t *kubeconfig_names(const struct kubeconfig *config, const char *what)
{
    return json_object_get(config->entries, what);
}

static void merge(struct kubeconfig *config, const json_t *document, const char *path)
{
    AUTO_FREE char *copy = xstrdup(path);
    json_auto_t *file = json_string_nocheck(path), *folder = json_string_nocheck(dirname(copy));
    const char *what;
    json_t *known, *item;

    if (!config->current)
        config->current = kubeconfig_setting(document, "current-context");
    json_object_foreach(config->entries, what, known) {
        AUTO_FREE char *list = xasprintf("%ss", what);

        TREE_EACH(item, tree_get(document, list)) {
            AUTO_FREE char *name = kubeconfig_setting(item, "name");

            if (name && !json_object_get(known, name))
                json_object_set_new_nocheck(
                    known, name,
                    json_pack("{s:O*, s:O, s:O}", "settings", tree_get(item, what), "file", file, "folder", folder));
        }
    }
}

/* One of several files may hold as little as a user, or nothing. */
static bool is_kubeconfig(const json_t *document)
{
    return json_is_null(document) || json_is_array(tree_get(document, "clusters")) ||
           (json_is_object(document) && (!tree_get(document, "kind") || tree_is(document, "kind", "Config")));
}

static int add_file(struct kubeconfig *config, const char *path, bool required, file_reader *reader, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    text.data = reader(path, LARGEST_FILE, &text.length, err);
    if (!text.data)
        return !required && err->class == ERR_MISSING ? 0 : error_wrap(err, "kubeconfig");
    json_auto_t *document = yaml_load(text.data, text.length, 1, NULL, err);

    if (!document)
        return error_wrap(err, "kubeconfig %s", path);
    if (!is_kubeconfig(document))
        return error_set(err, ERR_INVALID, "kubeconfig %s: it has no list of clusters", path);
    merge(config, document, path);
    return 0;
}

static int add_files(struct kubeconfig *config, const char *path, bool peek, struct error *err)
{
    const char *list = path ? NULL : text_or(getenv("KUBECONFIG"), NULL);
    file_reader *reader = peek ? file_read_regular : file_read;

    config->entries = json_pack("{s:{}, s:{}, s:{}}", "cluster", "context", "user");
    config->place =
        path || list ? xstrdup(path ? path : list) : xasprintf("%s/.kube/config", text_or(getenv("HOME"), ""));
    if (!list)
        return add_file(config, config->place, path != NULL, reader, err);
    AUTO_FREE char *files = xstrdup(list);

    for (char *rest = files, *file; (file = strsep(&rest, ":"));)
        if (*file && add_file(config, file, false, reader, err) < 0 && !peek)
            return -1;
    return 0;
}

int kubeconfig_read(struct kubeconfig *config, const char *path, struct error *err)
{
    return add_files(config, path, false, err);
}

struct kubeconfig kubeconfig_peek(const char *path)
{
    struct kubeconfig config = { 0 };
    struct error ignored;

    add_files(&config, path, true, &ignored);
    return config;
}

void kubeconfig_free(struct kubeconfig *config)
{
    free(config->place);
    free(config->current);
    json_decref(config->entries);
    *config = (struct kubeconfig){ 0 };
}

static char *list_names(const struct kubeconfig *config, const char *what)
{
    struct buffer names = { 0 };
    const char *name;
    json_t *entry;

    json_object_foreach(kubeconfig_names(config, what), name, entry)
        buffer_printf(&names, "%s%s", names.length ? ", " : "", name);
    return names.data ? names.data : xstrdup("none");
}

int kubeconfig_find(const struct kubeconfig *config, const char *what, const char *name, struct kubeconfig_entry *entry,
                    struct error *err)
{
    const json_t *found = json_object_get(kubeconfig_names(config, what), name);
    AUTO_FREE char *names = found ? NULL : list_names(config, what);

    if (!found)
        return error_set(err, ERR_INVALID, "kubeconfig %s: there is no %s \"%s\" (it has: %s)", config->place, what,
                         name, names);
    *entry =
        (struct kubeconfig_entry){ tree_get(found, "settings"), tree_text(found, "file"), tree_text(found, "folder") };
    return 0;
}

int kubeconfig_context(const struct kubeconfig *config, const char *name, struct kubeconfig_entry *entry,
                       struct error *err)
{
    if (name || config->current)
        return kubeconfig_find(config, "context", name ? name : config->current, entry, err);
    AUTO_FREE char *names = list_names(config, "context");

    return error_set(err, ERR_INVALID,
                     "kubeconfig %s: it has no current-context: set one, or pass --context (it has: %s)", config->place,
                     names);
}

char *kubeconfig_namespace(const char *path, const char *context)
{
    CLEANUP(kubeconfig_free) struct kubeconfig config = kubeconfig_peek(path);
    struct kubeconfig_entry entry = { 0 };
    struct error ignored;
    char *namespace = kubeconfig_context(&config, context, &entry, &ignored) < 0
                          ? NULL
                          : kubeconfig_setting(entry.settings, "namespace");

    return namespace ? namespace : xstrdup("default");
}
