#include "common/engine/template.h"

#include "common/util/partition.h"

/* A new reference to the variable that @path starts with. */
static json_t *variable(const char *path, const struct scope *s)
{
    const struct {
        const char *name, *text;
        json_t *tree;
    } variables[] = {
        { "id", s->id },
        { "region", s->region },
        { "account", s->account },
        { "key", NULL, s->key },
        { "want", NULL, s->want },
        { "have", NULL, s->have },
        { "raw", NULL, s->raw },
        { "progress", NULL, s->progress },
        { "deleting", NULL, json_boolean(s->deleting) },
        { "fresh", NULL, json_boolean(s->fresh) },
        { "bound", NULL, json_boolean(s->bound) },
        { "checkedAccount", text_equal(s->account, UNCHECKED_ACCOUNT) ? NULL : s->account },
    };
    size_t length = strcspn(path, ".");

    for (size_t i = 0; i < ARRAY_LEN(variables); i++) {
        if (strlen(variables[i].name) != length || strncmp(path, variables[i].name, length) != 0)
            continue;
        return variables[i].text ? json_string(variables[i].text) : json_incref(variables[i].tree);
    }
    return json_incref(json_object_getn(s->names, path, length));
}

static const char *within_variable(const char *path)
{
    const char *dot = strchr(path, '.');

    return dot ? dot + 1 : "";
}

static json_t *lookup(const char *path, const struct scope *s)
{
    json_auto_t *root = variable(path, s);

    return json_incref(tree_get(root, within_variable(path)));
}

json_t *template_collect(const char *paths, const struct scope *s)
{
    AUTO_FREE char *copy = xstrdup(paths);
    json_t *all = json_array();

    for (char *rest = copy, *path; (path = strsep(&rest, "|"));) {
        json_auto_t *root = variable(path, s), *found = tree_collect(root, within_variable(path));

        json_array_extend(all, found);
    }
    return all;
}

bool template_has(const char *path, const struct scope *s)
{
    json_auto_t *found = lookup(path, s);

    return found != NULL;
}

json_t *template_names(const struct scope *s, const char *name, json_t *value)
{
    json_t *names = s->names ? json_copy(s->names) : json_object();

    tree_put(names, name, json_incref(value));
    return names;
}

/* What a slot's @path has. After "a:3" that is the part of the text after its third colon, up to the next. */
static json_t *slot_value(char *path, const struct scope *s)
{
    char *place = path;
    json_auto_t *found = lookup(strsep(&place, ":"), s);
    const char *part = json_string_value(found);

    if (!place)
        return TAKE(found);
    for (long colons = strtol(place, NULL, 10); part && colons > 0; colons--)
        part = strchr(part, ':') ? strchr(part, ':') + 1 : NULL;
    return part ? json_stringn(part, strcspn(part, ":")) : NULL;
}

/* The first of @paths, which '|' parts, that has a value. */
static json_t *first_value(const char *paths, const struct scope *s)
{
    AUTO_FREE char *copy = xstrdup(paths);

    for (char *rest = copy, *path; (path = strsep(&rest, "|"));) {
        json_auto_t *found = slot_value(path, s);

        if (tree_count(found) || json_is_array(found))
            return TAKE(found);
    }
    return NULL;
}

static int fill(const char *template, const struct scope *s, bool encode, json_t **value, struct error *err)
{
    CLEANUP(buffer_free) struct buffer out = { 0 };
    const char *rest = template;

    *value = NULL;
    for (const char *open, *close; (open = strchr(rest, '{')) && (close = strchr(open, '}')); rest = close + 1) {
        bool optional = close[-1] == '?', greedy = close[-1] == '+';
        AUTO_FREE char *path = xstrndup(open + 1, (size_t)(close - open - 1 - (optional || greedy)));
        json_auto_t *found = first_value(path, s);

        if (!found)
            return optional ? 0 : error_set(err, ERR_MISSING, "%s has no value", path);
        if (open == template && !close[1] && !encode) {
            *value = tree_copy(found);
            return 0;
        }
        AUTO_FREE char *text = tree_plain(found);
        AUTO_FREE char *encoded = encode ? text_url_encode(text, greedy ? "/" : NULL) : NULL;

        if (encode && text_among(text, ". .."))
            return error_set(err, ERR_INVALID, "\"%s\" cannot be a name in a URL", text);
        buffer_add(&out, rest, (size_t)(open - rest));
        buffer_text(&out, encode ? encoded : text);
    }
    buffer_text(&out, rest);
    *value = json_string(out.data);
    return 0;
}

int template_fill(const char *template, const struct scope *s, json_t **value, struct error *err)
{
    return fill(template, s, false, value, err);
}

int template_fill_path(const char *template, const struct scope *s, json_t **value, struct error *err)
{
    return fill(template, s, true, value, err);
}

json_t *template_value(const char *template, const struct scope *s)
{
    json_t *value = NULL;
    struct error err;

    return template && fill(template, s, false, &value, &err) == 0 ? value : NULL;
}

int template_assign(json_t *target, const char *assignments, const struct scope *s, struct error *err)
{
    AUTO_FREE char *copy = xstrdup(assignments);

    for (char *rest = copy, *pair; (pair = strsep(&rest, "&"));) {
        const char *path = strsep(&pair, "=");
        json_t *value = NULL;

        if (text_ends(path, ":")) {
            AUTO_FREE char *bare = xstrndup(path, strlen(path) - 1);

            tree_put(target, bare, tree_load(pair));
            continue;
        }
        if (fill(text_or(pair, ""), s, false, &value, err) < 0)
            return -1;
        if (value)
            tree_put(target, path, value);
    }
    return 0;
}
