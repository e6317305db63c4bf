#include "kinds/ec2/instance_parts.h"

#include "common/engine/diff.h"

enum { PASSWORD_WAIT = 15 * 60 * 1000 }; /* milliseconds */

/* A stopped instance has given its address back, and an Elastic IP hides what the launch asked for. */
bool ec2_same_public(json_t *want, json_t *have, const struct scope *s)
{
    const char *owner = tree_text(s->raw, "primary.association.ipOwnerId");

    return !tree_is(s->raw, "instanceState.name", "running") || (owner && !text_equal(owner, "amazon")) ||
           tree_equal(want, have);
}

/* EC2 looks a parameter up at the launch, and reports only the image that it found. */
bool ec2_same_image(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return text_starts(json_string_value(want), "resolve:ssm:") || tree_equal(want, have);
}

int ec2_plan_addresses(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *surplus = diff_surplus(change->field, change->want, change->have, s);
    bool removing = json_array_size(surplus) > 0;

    return call_plan(removing ? CALL("UnassignPrivateIpAddresses") : CALL("AssignPrivateIpAddresses"),
                     json_pack("{s:O}", "PrivateIpAddress", removing ? surplus : missing), s, call, err);
}

/* EC2 pads it with line ends. */
json_t *ec2_read_password(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *text = text_trim(json_string_value(found));

    return text ? json_string(text) : NULL;
}

/* Windows makes its password minutes after the launch, and other systems never do. */
static bool awaits_password(const struct scope *s)
{
    return s->fresh && tree_true(s->want, "getPasswordData") && text_empty(tree_text(s->have, "passwordData")) &&
           tree_int(s->names, "now") < tree_int(s->names, "since") + PASSWORD_WAIT;
}

int ec2_finish_instance(const struct scope *s, json_t **call, struct error *err)
{
    user_data_note_hash(s);
    int plan = instance_plan_restart(s, call, err);

    return plan == PLAN_NOTHING && awaits_password(s) ? PLAN_WAIT : plan;
}
