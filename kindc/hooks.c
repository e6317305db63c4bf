#include "kindc/hooks.h"

#include "common/util/file.h"

#include <ctype.h>

enum { LARGEST_FILE = 1 << 20 };

static json_t *taken;

/* The texts of the C files in @folder, by their paths. */
static json_t *sources_in(const char *folder)
{
    static struct map folders;
    const char *whole = source_format("%s/%s", model_root(), folder);
    json_t *name;

    if (map_get(&folders, folder))
        return map_get(&folders, folder);
    json_t *sources = source_keep(json_object()), *names = source_list(whole, "*.c");

    TREE_EACH(name, names) {
        const char *path = source_format("%s/%s", whole, json_string_value(name));
        struct error err;
        AUTO_FREE char *text = file_read(path, LARGEST_FILE, NULL, &err);

        json_object_set_new(sources, path, json_string_nocheck(text_or(text, "")));
    }
    map_put(&folders, folder, sources);
    return sources;
}

static bool holds(const char *folder, const char *needle)
{
    const char *path;
    json_t *text;

    json_object_foreach(sources_in(folder), path, text)
        for (const char *at = json_string_value(text); (at = strstr(at, needle)); at++)
            if (at > json_string_value(text) && !isalnum((unsigned char)at[-1]) && at[-1] != '_')
                return true;
    return false;
}

/* The unit's own folder, unless only the one that it borrows from has the hook @name. */
static const char *home_of(const struct unit *u, const char *name)
{
    const char *own = u->d.model->folder, *lender = source_text(u->d.model->settings, "borrows");

    return lender && !holds(source_format("kinds/%s", own), source_format("%s_%s(", own, name)) ? lender : own;
}

void hooks_take(const struct unit *u, json_t *table, const char *member, const json_t *mapping, const char *key,
                const char *type)
{
    const char *name = source_text(mapping, key);

    if (!name)
        return;
    const char *folder = home_of(u, name), *own = source_format("%s_%s", folder, name);

    if (holds(source_format("kinds/%s", folder), source_format("%s(", own))) {
        taken = taken ? taken : json_object();
        tree_put_text(taken, source_format("%s.%s", folder, own), type);
        name = own;
    } else if (!holds("common/engine", source_format("%s(", name))) {
        complain(json_object_get(mapping, key), "neither is %s in kinds/%s nor %s in common/engine", own, folder, name);
    }
    json_object_set_new(table, member, json_pack("{s:s, s:s}", "$hook", name, "$as", type));
}

json_t *hooks_of(const char *folder)
{
    return json_object_get(taken, folder);
}

bool hooks_mention(const struct unit *u, const char *word)
{
    const char *quoted = source_format("\"%s\"", word), *lender = source_text(u->d.model->settings, "borrows");

    return holds(source_format("kinds/%s", u->d.model->folder), quoted) ||
           (lender && holds(source_format("kinds/%s", lender), quoted));
}

static bool has_call(const char *folder, const char *name, const struct unit *units, size_t count)
{
    for (const struct unit *u = units; u < units + count; u++)
        if (text_equal(u->d.model->folder, folder) && tree_find(tree_get(u->kind, "calls.$items"), "name", name))
            return true;
    return false;
}

void hooks_check_calls(const char *folder, const struct unit *units, size_t count)
{
    static const char opening[] = "CALL(\"";
    const char *path;
    json_t *text;

    json_object_foreach(sources_in(source_format("kinds/%s", folder)), path, text) {
        size_t line = 1;

        for (const char *at = json_string_value(text); *at; line += *at++ == '\n') {
            const char *name = text_starts(at, opening) ? at + strlen(opening) : NULL;

            name = name ? source_format("%.*s", (int)strcspn(name, "\""), name) : NULL;
            if (name && !has_call(folder, name, units, count))
                complain_at(source_format("%s:%zu", path, line),
                            source_format("no description of this service has %s among its calls", name));
        }
    }
}
