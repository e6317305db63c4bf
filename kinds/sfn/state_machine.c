/* Step Functions has a list of log destinations, which takes only one. */
#include "kinds/sfn/hooks.h"

json_t *sfn_read_destination(json_t *found, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_item(found, 0), "cloudWatchLogsLogGroup.logGroupArn"));
}

json_t *sfn_write_destination(json_t *value, UNUSED const struct scope *s)
{
    return tree_is_zero(value) ? NULL : json_pack("[{s:{s:O}}]", "cloudWatchLogsLogGroup", "logGroupArn", value);
}

int sfn_check_destination(const json_t *want, const char *name, struct error *err)
{
    const char *arn = tree_text(want, name);

    if (text_empty(arn) || text_ends(arn, ":*"))
        return 0;
    return error_set(err, ERR_INVALID, "%s must be a log group's ARN with \":*\" at its end", name);
}
