/* A new group is Ready once it has its instances, or once waitForCapacityTimeout has passed. */
#include "kinds/autoscaling/hooks.h"

#include "common/util/clock.h"

#define USUAL_TIMEOUT (10 * MINUTE)

static int read_timeout(const json_t *want, int64_t *timeout, struct error *err)
{
    const char *text = tree_text(want, "waitForCapacityTimeout");

    *timeout = text ? 0 : USUAL_TIMEOUT;
    if (!text || strspn(text, "0hms") == strlen(text) || clock_duration(text, timeout, err) == 0)
        return 0;
    return error_wrap(err, "waitForCapacityTimeout");
}

int autoscaling_check_timeout(const json_t *want, UNUSED const char *name, struct error *err)
{
    int64_t timeout = 0;

    return read_timeout(want, &timeout, err);
}

static bool is_waiting(const struct scope *s)
{
    int64_t timeout = 0;
    struct error err;

    return s->fresh && !s->deleting && read_timeout(s->want, &timeout, &err) == 0 && timeout &&
           tree_int(s->names, "now") < tree_int(s->names, "since") + timeout;
}

static int64_t number_at(const json_t *tree, const char *path)
{
    json_auto_t *number = tree_load(tree_text(tree, path));

    return tree_int(number, "");
}

static bool gets_traffic(const json_t *instance, const struct scope *s)
{
    size_t healthy = 0;
    json_t *target;

    TREE_EACH(target, tree_get(s->raw, "targets"))
        healthy += tree_is(target, "Target.Id", tree_text(instance, "InstanceId")) &&
                   tree_is(target, "TargetHealth.State", "healthy");
    return healthy >= tree_count(tree_get(s->raw, "TargetGroupARNs"));
}

/* With @served, it counts the instances that are healthy in every target group too, and otherwise their weights. */
static int64_t healthy_capacity(const struct scope *s, bool served)
{
    int64_t capacity = 0;
    json_t *instance;

    TREE_EACH(instance, tree_get(s->raw, "Instances"))
        if (tree_is(instance, "HealthStatus", "Healthy") && tree_is(instance, "LifecycleState", "InService"))
            capacity += served ? gets_traffic(instance, s) : max64(1, number_at(instance, "WeightedCapacity"));
    return capacity;
}

static int64_t targets_wanted(const struct scope *s)
{
    int64_t exact = tree_int(s->want, "waitForElbCapacity");

    return exact > 0 ? exact : tree_int(s->want, "minElbCapacity");
}

bool autoscaling_awaits_instances(const struct scope *s)
{
    return is_waiting(s) && healthy_capacity(s, false) < number_at(s->raw, "DesiredCapacity");
}

bool autoscaling_awaits_targets(const struct scope *s)
{
    return is_waiting(s) && targets_wanted(s) > 0;
}

static struct digest wanted_sizes(const struct scope *s)
{
    json_auto_t *sizes = json_pack("[O?, O?, O?]", tree_get(s->want, "minSize"), tree_get(s->want, "maxSize"),
                                   tree_get(s->want, "desiredCapacity"));

    return tree_digest(sizes);
}

/* Until the wait ends initProvider counts as wanted, and a scaler may be at work already. So the sizes that the group
 * was made with are not put back meanwhile. */
bool autoscaling_same_size(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) || (s->fresh && tree_is(s->progress, "sizes", wanted_sizes(s).text));
}

int autoscaling_await_capacity(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    json_t *latest = tree_item(tree_get(s->raw, "activities"), 0);

    if (!autoscaling_awaits_instances(s) &&
        !(autoscaling_awaits_targets(s) && healthy_capacity(s, true) < targets_wanted(s))) {
        json_object_del(s->progress, "sizes");
        return PLAN_NOTHING;
    }
    tree_put_text(s->progress, "sizes", wanted_sizes(s).text);
    if (tree_is(latest, "StatusCode", "Failed") && !tree_true(s->want, "ignoreFailedScalingActivities"))
        return error_set(err, ERR_INVALID, "AWS could not launch an instance: %s",
                         text_or(tree_text(latest, "StatusMessage"), "it gave no reason"));
    return PLAN_WAIT;
}
