/* How EFS's values are read and compared. */
#include "common/engine/document.h"
#include "kinds/efs/hooks.h"

#include <arpa/inet.h>

/* A mount target's type shows only in the addresses that it has. */
json_t *efs_read_address_type(json_t *found, UNUSED const struct scope *s)
{
    if (text_empty(tree_text(found, "Ipv6Address")))
        return json_string("IPV4_ONLY");
    return json_string(text_empty(tree_text(found, "IpAddress")) ? "IPV6_ONLY" : "DUAL_STACK");
}

json_t *efs_normal_ipv6(json_t *value)
{
    struct in6_addr address;
    char text[INET6_ADDRSTRLEN];

    if (inet_pton(AF_INET6, text_or(json_string_value(value), ""), &address) != 1)
        return json_incref(value);
    return json_string(inet_ntop(AF_INET6, &address, text, sizeof(text)));
}

/* A file system may be named by its ARN. */
json_t *efs_normal_id(json_t *value)
{
    const char *slash = strrchr(text_or(json_string_value(value), ""), '/');

    return slash ? json_string(slash + 1) : json_incref(value);
}

/* An alias is of the replica's region, where the planner does not look it up. */
bool efs_same_replica_key(json_t *want, json_t *have, const struct scope *s)
{
    return strstr(text_or(json_string_value(want), ""), "alias/") || same_kms_key(want, have, s);
}

static void drop_filled_in(json_t *stored, const json_t *written, const struct scope *s)
{
    AUTO_FREE char *own = xasprintf(":file-system/%s", s->id);

    if (text_empty(tree_text(written, "Sid")))
        json_object_del(stored, "Sid");
    if (!tree_get(written, "Resource") && text_ends(text_or(tree_text(stored, "Resource"), ""), own))
        json_object_del(stored, "Resource");
}

/* EFS gives a policy an Id, and each statement a Sid and the file system as its Resource, where they have none. */
bool efs_same_policy(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *written = tree_load(json_string_value(want)), *stored = tree_load(json_string_value(have));
    json_t *statement;

    if (same_any_version(want, have, s))
        return true;
    if (!tree_get(written, "Id"))
        json_object_del(stored, "Id");
    TREE_EACH(statement, tree_get(stored, "Statement"))
        drop_filled_in(statement, tree_item(tree_get(written, "Statement"), statement_index), s);
    AUTO_FREE char *text = tree_dump(stored);
    json_auto_t *bare = json_string(text);

    return same_any_version(want, bare, s);
}
