/* A permission is a statement in the text of its bus's policy. */
#include "common/engine/listing.h"
#include "kinds/cloudwatchevents/hooks.h"

/* AWS has made an account's id into the ARN of its root. */
static json_t *principal_of(json_t *statement)
{
    const char *text = text_or(tree_text(statement, "Principal.AWS"), tree_text(statement, "Principal"));
    json_auto_t *parts = text_ends(text, ":root") ? tree_split(text, ":") : NULL;

    return parts ? json_incref(json_array_get(parts, json_array_size(parts) - 2)) : json_string(text);
}

static json_t *condition_of(json_t *statement)
{
    void *test = json_object_iter(tree_get(statement, "Condition"));
    void *pair = json_object_iter(json_object_iter_value(test));

    return pair ? json_pack("{s:s, s:s, s:O}", "Type", json_object_iter_key(test), "Key", json_object_iter_key(pair),
                            "Value", json_object_iter_value(pair))
                : NULL;
}

json_t *cloudwatchevents_pick_statement(json_t *item, const struct scope *s)
{
    json_auto_t *policy = tree_load(tree_text(item, "Policy"));
    json_t *found = tree_find(tree_get(policy, "Statement"), "Sid", text_or(tree_text(s->key, "statementId"), ""));

    if (!found)
        return NULL;
    return json_pack("{s:O, s:O*, s:o*, s:o*}", "StatementId", tree_get(found, "Sid"), "Action",
                     tree_get(found, "Action"), "Principal", principal_of(found), "Condition", condition_of(found));
}

/* A statement that no Permission could have made is left to the BusPolicy. */
void cloudwatchevents_list_statements(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    json_auto_t *policy = tree_load(tree_text(item, "Policy"));
    json_t *statement;

    TREE_EACH(statement, tree_get(policy, "Statement")) {
        json_auto_t *principal = principal_of(statement);
        json_auto_t *key = json_pack("{s:O*, s:O*}", "eventBusName", tree_get(item, "Name"), "statementId",
                                     tree_get(statement, "Sid"));
        AUTO_FREE char *id = cloudwatchevents_permission_id(key);
        bool plain = principal && tree_is(statement, "Effect", "Allow") && tree_text(statement, "Action");

        listing_add(names, json_string(id), plain ? NULL : LISTING_INLINE);
    }
}
