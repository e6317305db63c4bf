/* The secrets of a cluster's users. */
#include "kinds/kafka/hooks.h"

enum { MOST_IN_A_CALL = 10 };

/* The list has bare ARNs. A key that names no secret stands for them all, and so takes any. */
json_t *kafka_pick_secret(json_t *item, const struct scope *s)
{
    json_t *own = tree_get(s->key, "secretArn");

    return !own || tree_equal(own, item) ? json_pack("{s:O}", "secretArn", item) : NULL;
}

/* The rest is still a difference after this call, and goes in the next. A create takes one secret, since it would
 * count as failed if MSK passed over another. */
int kafka_shape_batch(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *batch = tree_copy(tree_get(params, "secretArnList"));

    while (json_array_size(batch) > (s->have ? MOST_IN_A_CALL : 1))
        json_array_remove(batch, json_array_size(batch) - 1);
    tree_put(params, "secretArnList", batch);
    return 0;
}
