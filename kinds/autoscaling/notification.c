/* Several objects may notify one topic, each for its own groups. Those are the groups of its key, and in
 * progress.added those that an unfinished update has begun to add. */
#include "kinds/autoscaling/hooks.h"

/* An object that only observes, and names no group, sees them all. */
static bool is_ours(const char *group, const struct scope *s)
{
    json_t *groups = tree_get(tree_get(s->key, "groupNames") ? s->key : s->want, "groupNames");

    if (!groups)
        return !s->deleting;
    return tree_find(groups, "", group) || tree_find(tree_get(s->progress, "added"), "", group);
}

json_t *autoscaling_pick_notification(json_t *item, const struct scope *s)
{
    return tree_is(item, "TopicARN", s->id) && is_ours(tree_text(item, "AutoScalingGroupName"), s) ? json_incref(item)
                                                                                                   : NULL;
}

char *autoscaling_canonical_notification(const struct scope *s)
{
    json_auto_t *groups = json_object();
    json_t *group;

    TREE_EACH(group, tree_get(s->key, "groupNames"))
        json_object_set_new(groups, text_or(json_string_value(group), ""), json_true());
    return xasprintf("%s %s", s->id, tree_digest(groups).text);
}

/* A new array of the values of @member for @group, or for all of ours if that is NULL. */
static json_t *distinct(const char *member, const char *group, const struct scope *s)
{
    json_t *values = json_array(), *item;

    TREE_EACH(item, tree_get(s->raw, "topic")) {
        const char *name = tree_text(item, "AutoScalingGroupName");

        if ((group ? text_equal(name, group) : is_ours(name, s)) && !tree_find(values, "", tree_text(item, member)))
            json_array_append(values, tree_get(item, member));
    }
    return values;
}

json_t *autoscaling_read_notified_groups(UNUSED json_t *found, const struct scope *s)
{
    return distinct("AutoScalingGroupName", NULL, s);
}

json_t *autoscaling_read_events(UNUSED json_t *found, const struct scope *s)
{
    return distinct("NotificationType", NULL, s);
}

static bool includes(const json_t *list, const json_t *items)
{
    json_t *item;

    TREE_EACH(item, items)
        if (!tree_find(list, "", json_string_value(item)))
            return false;
    return true;
}

static bool has_events(const char *group, const json_t *wanted, const struct scope *s)
{
    json_auto_t *events = distinct("NotificationType", group, s);

    return includes(events, wanted) && includes(wanted, events);
}

bool autoscaling_same_events(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    json_t *group;

    TREE_EACH(group, tree_get(s->have, "groupNames"))
        if (!has_events(json_string_value(group), want, s))
            return false;
    return true;
}

static json_t *wanted_or_present(const char *name, const struct scope *s)
{
    return tree_get(tree_count(tree_get(s->want, name)) ? s->want : s->have, name);
}

/* Groups are added first, so that the resource never seems to be gone. */
int autoscaling_plan_notification(const struct scope *s, UNUSED const struct change *change, json_t **call,
                                  struct error *err)
{
    json_t *groups = wanted_or_present("groupNames", s), *events = wanted_or_present("notifications", s), *group;

    TREE_EACH(group, groups) {
        const char *name = json_string_value(group);

        if (!is_ours(name, s) && tree_find(tree_get(s->raw, "topic"), "AutoScalingGroupName", name))
            return error_set(err, ERR_INVALID,
                             "the group %s already notifies this topic, and not for this object: take it out of "
                             "groupNames, or delete that notification",
                             name);
        if (has_events(name, events, s))
            continue;
        if (!is_ours(name, s)) {
            AUTO_FREE char *path = xasprintf("added.%zu", tree_count(tree_get(s->progress, "added")));

            tree_put(s->progress, path, json_incref(group));
        }
        return call_plan(CALL("PutNotificationConfiguration"),
                         json_pack("{s:O, s:O}", "AutoScalingGroupName", group, "NotificationTypes", events), s, call,
                         err);
    }
    TREE_EACH(group, tree_get(s->have, "groupNames"))
        if (!tree_find(groups, "", json_string_value(group)))
            return call_plan(CALL("DeleteNotificationConfiguration"), json_pack("{s:O}", "AutoScalingGroupName", group),
                             s, call, err);
    return PLAN_NOTHING;
}

/* By now the key has the wanted groups, unless an update has failed. */
int autoscaling_forget_added_groups(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    if (includes(tree_get(s->key, "groupNames"), tree_get(s->have, "groupNames")))
        json_object_del(s->progress, "added");
    return PLAN_NOTHING;
}
