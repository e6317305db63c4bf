#include "kinds/ecr/hooks.h"

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Puts the items of @object's list @name, as text, in one order, and takes an empty list away. */
static void sort_list(json_t *object, const char *name)
{
    json_t *list = json_object_get(object, name);
    size_t count = json_array_size(list);

    if (!count) {
        if (json_is_array(list) || json_is_null(list))
            json_object_del(object, name);
        return;
    }
    char **texts = xrealloc(NULL, count, sizeof(*texts));

    for (size_t i = 0; i < count; i++)
        texts[i] = tree_dump(json_array_get(list, i));
    qsort((void *)texts, count, sizeof(*texts), by_text);
    for (size_t i = 0; i < count; i++) {
        json_array_set_new(list, i, json_string(texts[i]));
        free(texts[i]);
    }
    free((void *)texts);
}

/* Rules go by their priority and not by their place, and a selection's tags have no order. */
json_t *ecr_normal_lifecycle(json_t *value)
{
    json_t *policy = tree_load(json_string_value(value)), *rule;

    TREE_EACH(rule, tree_get(policy, "rules")) {
        sort_list(tree_get(rule, "selection"), "tagPrefixList");
        sort_list(tree_get(rule, "selection"), "tagPatternList");
    }
    sort_list(policy, "rules");
    return policy ? policy : json_incref(value);
}
