#include "kinds/route53/route53.h"

/* The client token follows this text. */
int route53_shape_reference(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const char *name = tree_text(s->want, "referenceName");

    if (!text_empty(name))
        tree_put(params, "CallerReference", tree_sprintf("%s-", name));
    return 0;
}

json_t *route53_pick_own_create(json_t *item, const struct scope *s)
{
    const char *token = tree_text(s->names, "lostToken");

    if (!token || !text_ends(tree_text(item, "CallerReference"), token))
        return NULL;
    return json_pack("{s:o}", "Id", route53_read_bare_id(tree_get(item, "Id"), s));
}
