#include "kinds/kinesis/hooks.h"

char *kinesis_name_in(const char *id)
{
    const char *slash = strrchr(id, '/');

    return xstrdup(slash ? slash + 1 : id);
}

/* Kinesis takes ALL for the shard-level metrics, and reports each by its name. */
int kinesis_expand_metrics(json_t *want, UNUSED struct error *err)
{
    if (tree_find(tree_get(want, "shardLevelMetrics"), "", "ALL"))
        tree_put(want, "shardLevelMetrics",
                 tree_split("IncomingBytes IncomingRecords OutgoingBytes OutgoingRecords IteratorAgeMilliseconds "
                            "ReadProvisionedThroughputExceeded WriteProvisionedThroughputExceeded",
                            " "));
    return 0;
}

/* A stream that leaves the on-demand mode shows no count to start from. */
bool kinesis_scales_too_far(const struct scope *s)
{
    int64_t wanted = tree_int(s->names, "new"), present = tree_int(s->names, "old");

    return present && (wanted > 2 * present || wanted < (present + 1) / 2);
}
