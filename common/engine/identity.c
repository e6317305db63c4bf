#include "common/engine/identity.h"

#include "common/engine/template.h"
#include "common/util/map.h"

#include <regex.h>

enum { SHORTEST_ID = 8, LONGEST_ID = 2048 };

/* kindc has checked that the pattern compiles. */
static bool matches(const char *pattern, const char *text)
{
    static struct map compiled;
    regex_t *expression = map_get(&compiled, pattern);

    if (!expression) {
        expression = xalloc(sizeof(*expression));
        if (regcomp(expression, pattern, REG_EXTENDED | REG_NOSUB) != 0)
            abort();
        map_put(&compiled, pattern, expression);
    }
    return strlen(text) <= LONGEST_ID && regexec(expression, text, 0, NULL, 0) == 0;
}

bool kind_is_id(const struct kind *kind, const char *text)
{
    if (text_empty(text))
        return false;
    if (kind->is_id)
        return kind->is_id(text);
    if (kind->id_pattern)
        return matches(kind->id_pattern, text);
    if (!kind->id_prefix)
        return true;
    if (!text_starts(text, kind->id_prefix))
        return false;
    const char *digits = text + strlen(kind->id_prefix);

    return strlen(digits) >= SHORTEST_ID && strspn(digits, "0123456789abcdef") == strlen(digits);
}

char *identity_derive(const struct kind *kind, const json_t *key)
{
    if (kind->derive_id)
        return kind->derive_id(key);
    struct scope s = { .region = tree_text(key, "region"),
                       .account = tree_text(key, "account"),
                       .key = tree_get(key, "key"), /* in a form, that is a field's name */
                       .names = (json_t *)key };
    json_auto_t *id = template_value(kind->id_form, &s);

    return id ? tree_plain(id) : NULL;
}

bool identity_moves_with(const struct kind *kind, const struct field *field)
{
    return kind->identity == ID_DERIVED && field->update && (field->flags & (FIELD_KEY | FIELD_IMMUTABLE)) == FIELD_KEY;
}

json_t *identity_parse(const struct kind *kind, const char *text)
{
    if (!text || kind->parse_id || !kind->id_form)
        return text && kind->parse_id ? kind->parse_id(text) : NULL;
    json_auto_t *key = json_object();

    for (const char *form = kind->id_form; *form == '{';) {
        const char *close = strchr(form, '}');
        AUTO_FREE char *name = xstrndup(form + 1, (size_t)(close - form - 1));
        AUTO_FREE char *separator = xstrndup(close + 1, strcspn(close + 1, "{"));
        const char *end = *separator ? strstr(text, separator) : text + strlen(text);

        if (!end || end == text)
            return NULL;
        json_object_set_new(key, name, json_stringn(text, (size_t)(end - text)));
        text = end + strlen(separator);
        form = close + 1 + strlen(separator);
    }
    return TAKE(key);
}

bool identity_spells(const struct kind *kind, const char *text, const char *id)
{
    json_auto_t *key = kind->identity == ID_DERIVED ? identity_parse(kind, text) : NULL;
    AUTO_FREE char *derived = key ? identity_derive(kind, key) : NULL;

    return text_is(id, text) || text_is(id, derived);
}

static char *default_spelling(const struct scope *s)
{
    const struct kind *kind = s->kind;
    const char *parent = kind->within ? tree_text(s->key, kind->within) : NULL;
    char *derived = kind->identity == ID_DERIVED ? identity_derive(kind, s->key) : NULL;

    /* Calls go by the key, whatever the id beside it says. */
    if (derived)
        return derived;
    AUTO_FREE char *name = kind->name_in ? kind->name_in(s->id) : xstrdup(s->id);

    return parent ? xasprintf("%s %s", parent, name) : TAKE(name);
}

char *identity_canonical(const struct scope *s)
{
    json_auto_t *parsed = identity_parse(s->kind, s->id);
    struct scope whole = *s;

    json_object_update_missing(parsed, s->key);
    whole.key = parsed ? parsed : s->key;
    char *own = s->kind->canonical ? s->kind->canonical(&whole) : NULL;
    AUTO_FREE char *text = own ? own : default_spelling(&whole);

    return s->kind->service->caseless ? text_lower(text) : TAKE(text);
}

const char *identity_outer(const struct kind *kind)
{
    const char *outer = kind->within && kind->listing.parent ? kind->listing.parent->within : NULL;

    return outer && kind_field(kind, outer) ? outer : NULL;
}

static const char *family_of(const struct kind *kind)
{
    return kind->family ? kind->family : kind->id_prefix;
}

bool identity_overlaps(const struct kind *a, const struct kind *b)
{
    return a == b || text_is(family_of(a), family_of(b));
}

bool identity_is_regional(const struct kind *kind)
{
    return !kind->service->global && !kind->service->region && !(kind->flags & KIND_GLOBAL);
}

char *identity_claim(const struct kind *kind, const char *region, const char *canonical)
{
    const char *family = text_or(family_of(kind), kind->name);

    return xasprintf("%s %s %s %s", strchr(family, ':') ? "-" : kind->service->name, family,
                     identity_is_regional(kind) ? text_or(region, "") : "", canonical);
}

const struct field *identity_parent(const struct kind *kind)
{
    const struct field *movable = NULL;

    FIELD_EACH(field, kind->fields) {
        if (field->flags & FIELD_PARENT)
            return field;
        if (!field->ref || (field->flags & FIELD_LIST) || !(field->flags & (FIELD_KEY | FIELD_NEEDED)))
            continue;
        if (!field->update || (field->flags & FIELD_IMMUTABLE))
            return field;
        movable = movable ? movable : field;
    }
    return movable;
}
