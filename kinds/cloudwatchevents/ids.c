/* The ids of what belongs to a bus. Upstream's leave the default bus out. */
#include "common/util/partition.h"
#include "kinds/cloudwatchevents/hooks.h"

static const char *bus_name(const char *name_or_arn)
{
    static const char marker[] = ":event-bus/";
    const char *found = strstr(text_or(name_or_arn, ""), marker);

    return found ? found + strlen(marker) : text_or(name_or_arn, "default");
}

static char *on_bus(const json_t *key, char separator, const char *rest)
{
    const char *bus = text_or(tree_text(key, "eventBusName"), "default");

    return text_equal(bus, "default") ? xstrdup(rest) : xasprintf("%s%c%s", bus, separator, rest);
}

/* A bus of another account is known only by its ARN, which then stays. */
static const char *canonical_bus(const char *bus, const char *account)
{
    AUTO_FREE char *own = xasprintf(":%s:event-bus/", text_or(account, ""));

    return text_starts(bus, "arn:") && !strstr(bus, own) ? bus : bus_name(bus);
}

static char *canonical(const struct scope *s, const char *first, const char *second)
{
    return xasprintf("%s %s %s", canonical_bus(tree_text(s->key, "eventBusName"), s->account), text_or(first, ""),
                     text_or(second, ""));
}

/* Accounts have buses of one name, "default" above all. While our account is not known, only names can be compared. */
bool cloudwatchevents_same_bus(json_t *want, json_t *have, const struct scope *s)
{
    const char *wanted = json_string_value(want), *present = json_string_value(have);

    if (text_empty(s->account) || text_equal(s->account, UNCHECKED_ACCOUNT))
        return text_equal(bus_name(wanted), bus_name(present));
    return text_equal(canonical_bus(wanted, s->account), canonical_bus(present, s->account));
}

json_t *cloudwatchevents_normal_bus(json_t *value)
{
    return json_string(bus_name(json_string_value(value)));
}

char *cloudwatchevents_name_in(const char *id)
{
    const char *slash = strrchr(id, '/');

    return xstrdup(slash ? slash + 1 : id);
}

json_t *cloudwatchevents_read_rule_id(json_t *found, const struct scope *s)
{
    AUTO_FREE char *id = on_bus(s->key, '/', text_or(json_string_value(found), ""));

    return json_string(id);
}

char *cloudwatchevents_canonical_rule(const struct scope *s)
{
    return canonical(s, s->id, NULL);
}

char *cloudwatchevents_permission_id(const json_t *key)
{
    return tree_text(key, "statementId") ? on_bus(key, '/', tree_text(key, "statementId")) : NULL;
}

json_t *cloudwatchevents_parse_permission_id(const char *text)
{
    const char *slash = strrchr(text, '/');

    if (!slash)
        return *text ? json_pack("{s:s, s:s}", "eventBusName", "default", "statementId", text) : NULL;
    if (slash == text || !slash[1])
        return NULL;
    return json_pack("{s:s%, s:s}", "eventBusName", text, (size_t)(slash - text), "statementId", slash + 1);
}

char *cloudwatchevents_canonical_permission(const struct scope *s)
{
    return canonical(s, tree_text(s->key, "statementId"), NULL);
}

char *cloudwatchevents_target_id(const json_t *key)
{
    if (!tree_text(key, "rule") || !tree_text(key, "targetId"))
        return NULL;
    AUTO_FREE char *rest = xasprintf("%s-%s", tree_text(key, "rule"), tree_text(key, "targetId"));

    return on_bus(key, '-', rest);
}

/* Upstream's id cannot be parsed, and must not be mistaken for an import's where the bus's own name has slashes. */
json_t *cloudwatchevents_parse_target_id(const char *text)
{
    json_auto_t *parts = tree_split(text, "/");

    if (text_starts(text, "arn:") || text_starts(text, "aws.partner/"))
        return NULL;
    if (json_array_size(parts) == 2)
        json_array_insert_new(parts, 0, json_string("default"));
    if (json_array_size(parts) != 3)
        return NULL;
    return json_pack("{s:O, s:O, s:O}", "eventBusName", json_array_get(parts, 0), "rule", json_array_get(parts, 1),
                     "targetId", json_array_get(parts, 2));
}

char *cloudwatchevents_canonical_target(const struct scope *s)
{
    return canonical(s, tree_text(s->key, "rule"), tree_text(s->key, "targetId"));
}
