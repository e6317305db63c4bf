#include "common/kinds/identity.h"

#include "common/kinds/template.h"

char *identity_derive(const struct kind *kind, const json_t *key)
{
    if (kind->derive_id)
        return kind->derive_id(key);
    json_auto_t *id = template_value(kind->id_form, &(struct scope){ .names = (json_t *)key });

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
