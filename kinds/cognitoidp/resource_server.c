#include "kinds/cognitoidp/hooks.h"

json_t *cognitoidp_read_scope_identifiers(json_t *found, const struct scope *s)
{
    const char *server = text_or(tree_text(s->key, "identifier"), "");
    json_t *identifiers = json_array(), *name;

    TREE_EACH(name, found)
        json_array_append_new(identifiers, tree_sprintf("%s/%s", server, text_or(json_string_value(name), "")));
    return identifiers;
}
