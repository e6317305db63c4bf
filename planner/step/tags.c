#include "planner/step/tags.h"

#include "common/engine/shared.h"
#include "common/util/text.h"
#include "common/util/tree.h"

int tag_rules_read(struct tag_rules *rules, const struct options *options, struct error *err)
{
    json_auto_t *pairs = tree_split(options->default_tags, ",");
    json_t *pair;

    *rules = (struct tag_rules){ json_object(), tree_split(options->ignore_tag_keys, ","),
                                 tree_split(options->ignore_tag_prefixes, ",") };
    TREE_EACH(pair, pairs) {
        const char *text = json_string_value(pair), *sign = strchr(text, '=');
        AUTO_FREE char *key = sign ? xstrndup(text, (size_t)(sign - text)) : NULL;

        if (text_empty(key))
            return error_set(err, ERR_INVALID, "--default-tags: \"%s\" is not KEY=VALUE", text);
        if (tag_is_reserved(key) || tag_is_foreign(rules, key))
            return error_set(err, ERR_INVALID, "--default-tags: the key \"%s\" is reserved or ignored", key);
        json_object_set_new(rules->defaults, key, json_string(sign + 1));
    }
    return 0;
}

void tag_rules_free(struct tag_rules *rules)
{
    json_decref(rules->defaults);
    json_decref(rules->foreign);
    json_decref(rules->foreign_prefixes);
}

json_t *tags_with_defaults(const struct tag_rules *rules, json_t *want)
{
    json_t *tags = json_is_object(tree_get(want, "tags")) ? json_copy(tree_get(want, "tags")) : json_object();

    if (!tree_get(want, "overrideProvider.defaultTags"))
        json_object_update_missing(tags, rules->defaults);
    return tags;
}

bool tag_is_foreign(const struct tag_rules *rules, const char *key)
{
    json_t *prefix;

    TREE_EACH(prefix, rules->foreign_prefixes)
        if (text_starts(key, json_string_value(prefix)))
            return true;
    return tree_find(rules->foreign, "", key) != NULL;
}
