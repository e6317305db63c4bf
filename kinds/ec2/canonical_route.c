#include "common/engine/identity.h"
#include "kinds/ec2/hooks.h"

/* The id has the destination as the spec spells it, and AWS takes several spellings for one route. */
char *ec2_canonical_route(const struct scope *s)
{
    json_auto_t *key = json_copy(s->key);
    json_t *destination = tree_get(s->key, "destinationCidrBlock");

    if (!destination)
        return NULL;
    tree_put(key, "destinationCidrBlock", normal_cidr(destination));
    return identity_derive(s->kind, key);
}
