#include "kinds/cognitoidp/hooks.h"

/* A pool may have one domain of each sort. */
void cognitoidp_add_domains(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    static const char *const sorts[] = { "Domain", "CustomDomain" };

    for (size_t i = 0; i < ARRAY_LEN(sorts); i++)
        if (!text_empty(tree_text(item, sorts[i])))
            json_array_append(names, tree_get(item, sorts[i]));
}
