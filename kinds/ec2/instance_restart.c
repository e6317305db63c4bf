/* Stop, modify, start. progress.restart says that a start is owed. progress.tries holds, for each change under way,
 * how often its call has been planned: a change that AWS keeps refusing must neither leave the instance down nor stop
 * it again and again. */
#include "common/engine/diff.h"
#include "kinds/ec2/instance_parts.h"

enum { MOST_TRIES = 3 };

static bool is_stopped(const struct scope *s)
{
    return tree_is(s->raw, "instanceState.name", "stopped");
}

static char *tries_path(const struct change *change)
{
    return xasprintf("tries.%s-%s", change->field->name, tree_digest(change->want).text);
}

/* An update's plan: stops the instance, and then makes the update's own call. */
int ec2_plan_while_stopped(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *modify = NULL;
    AUTO_FREE char *path = tries_path(change);
    int64_t tries = tree_int(s->progress, path);

    /* The call is built first, so that a value that cannot be sent stops nothing. */
    if (call_plan(&change->update->op, call_changes(s, change), s, &modify, err) < 0)
        return -1;
    if (is_stopped(s)) {
        if (tree_true(s->progress, "restart"))
            tree_put(s->progress, path, json_integer(min64(tries + 1, MOST_TRIES)));
        *call = TAKE(modify);
        return PLAN_CALL;
    }
    if (tries >= MOST_TRIES)
        return error_set(err, ERR_INVALID,
                         "AWS did not take the new %s (the object's events say why), so the instance was started "
                         "again as it was: correct the value, or stop the instance to have it tried again",
                         change->path);
    if (tree_true(s->have, "disableApiStop"))
        return error_set(err, ERR_INVALID,
                         "%s changes only while the instance is stopped, and disableApiStop forbids that: set it to "
                         "false, or restore the value",
                         change->path);
    tree_put(s->progress, "restart", json_true());
    tree_put(s->progress, path, json_integer(tries));
    return call_plan(CALL("StopInstances"), NULL, s, call, err);
}

/* Forgets the changes that are done or no longer wanted, and returns whether another has tries left. */
static bool review_tries(const struct scope *s)
{
    json_auto_t *before = json_copy(s->progress);
    bool trying = false;

    json_object_del(s->progress, "tries");
    AUTO_FREE struct diff *diff = diff_compute(s);

    for (const struct change *change = diff->changes; change < diff->changes + diff->count; change++) {
        AUTO_FREE char *path = tries_path(change);

        if (change->immutable || !tree_get(before, path))
            continue;
        tree_put(s->progress, path, json_incref(tree_get(before, path)));
        trying = trying || tree_int(before, path) < MOST_TRIES;
    }
    return trying;
}

int instance_plan_restart(const struct scope *s, json_t **call, struct error *err)
{
    if ((tree_get(s->progress, "tries") && review_tries(s)) || !tree_true(s->progress, "restart"))
        return PLAN_NOTHING;
    if (is_stopped(s))
        return call_plan(CALL("StartInstances"), NULL, s, call, err);
    json_object_del(s->progress, "restart");
    return PLAN_NOTHING;
}
