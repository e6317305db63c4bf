/* The connection Secret. Keys are added and changed, never removed. */
#include "planner/step/connection.h"

#include "common/engine/template.h"
#include "planner/step/attempt.h"
#include "planner/step/connection_secret.h"
#include "planner/step/delete.h"
#include "planner/step/secrets.h"

/* A dotted key has been read as a path, and is joined again. A seal whose value is no longer known is left out. */
static void add_details(const struct pass *p, json_t *details, const char *prefix, json_t *values)
{
    const char *key;
    json_t *value;

    if (secrets_is_seal(values)) {
        add_details(p, details, prefix, secrets_value(p, values));
    } else if (json_is_object(values)) {
        json_object_foreach(values, key, value) {
            AUTO_FREE char *name = xasprintf("%s%s%s", prefix, *prefix ? "." : "", key);

            add_details(p, details, name, value);
        }
    } else if (json_is_array(values)) {
        for (size_t i = 0; i < json_array_size(values); i++) {
            AUTO_FREE char *name = xasprintf("%s.%zu", prefix, i);

            add_details(p, details, name, json_array_get(values, i));
        }
    } else {
        json_object_set(details, prefix, values);
    }
}

/* A new object of the keys of @secret that hold text. */
static json_t *decoded(const json_t *secret)
{
    json_t *held = json_object(), *value;
    const char *key;

    json_object_foreach(tree_get(secret, "data"), key, value) {
        size_t length = 0;
        AUTO_FREE char *text = text_unbase64(text_or(json_string_value(value), ""), &length);

        json_object_set_new(held, key, json_stringn(text, length));
    }
    return held;
}

static json_t *revealed(const struct pass *p)
{
    return tree_is(p->in->memory, "revealed.id", p->seen.id) ? tree_get(p->in->memory, "revealed.values") : NULL;
}

/* A hook, too, gives a secret as its seal. */
static void open_seals(const struct pass *p, json_t *details)
{
    json_auto_t *given = json_copy(details);

    json_object_clear(details);
    add_details(p, details, "", given);
}

static json_t *details_of(struct pass *p, const json_t *held)
{
    struct scope s = pass_scope(p, &p->seen);
    json_auto_t *values = json_object(), *names = json_copy(p->names);
    json_t *details = json_object();
    int64_t again = 0;
    struct error err;

    tree_put(names, "revealed", json_incref(revealed(p)));
    /* This very pass may have found the resource. */
    tree_put(names, "since", json_integer(p->binding.bound.at));
    s.names = names;
    if (template_assign(values, p->kind->connection, &s, &err) == 0)
        add_details(p, details, "", values);
    if (p->kind->details)
        p->kind->details(details, held, &s, &again);
    open_seals(p, details);
    if (again)
        p->recheck = p->recheck ? min64(p->recheck, again) : again;
    return details;
}

static json_t *secret_place(const struct pass *p)
{
    json_t *place = json_copy(tree_get(p->want.spec, "writeConnectionSecretToRef"));

    if (p->in->type->namespaced)
        tree_put_text(place, "namespace", object_namespace(p->in->object));
    return place;
}

static bool shows(const json_t *held, json_t *details)
{
    const char *key;
    json_t *value;

    json_object_foreach(details, key, value)
        if (!tree_equal(json_object_get(held, key), value))
            return false;
    return true;
}

static bool is_encrypted(const struct pass *p)
{
    return p->kind->create.reveal && tree_text(p->seen.key, "pgpKey");
}

/* The value that AWS gave once is no longer in memory, so unless it has @arrived it is lost. */
static enum flow check_delivery(struct pass *p, bool arrived)
{
    if (arrived) {
        member_set_text(&p->binding.delivered, p->seen.id);
        return GO_ON;
    }
    /* The watch may not yet have brought a write that was made just before a restart. */
    int64_t sure = p->binding.bound.at + (p->in->settings->settle / 2);
    bool in_use = text_is(p->binding.delivered, p->seen.id) && !pass_replace_is_ordered(p);

    if (in_use || !p->policy.create || !p->policy.delete || p->binding.yielded)
        return pass_report(p, PHASE_PUBLISH,
                           "the %s lacks the value that AWS gave only when it made %s: restore the "
                           "%s, or allow Create and Delete and set the annotation " ANNOTATION_REPLACE
                           ": %s to have it destroyed and made anew",
                           is_encrypted(p) ? "binding" : "connection Secret", p->seen.id,
                           is_encrypted(p) ? "object" : "Secret", p->seen.id);
    p->undelivered = true;
    return p->in->asked < sure ? pass_wake(p, sure) : delete_resource(p, &p->seen);
}

enum flow connection_publish(struct pass *p)
{
    json_auto_t *place = secret_place(p);
    json_t *answer = place ? pass_read(p, json_pack("{s:O}", "secret", place)) : NULL;
    json_t *secret = tree_get(answer, "object");

    if (tree_get(p->want.spec, "publishConnectionDetailsTo"))
        pass_report(p, PHASE_PUBLISH,
                    "spec.publishConnectionDetailsTo is not supported by trimtab: remove it, and use "
                    "spec.writeConnectionSecretToRef");
    if (is_encrypted(p) && p->binding.origin == ORIGIN_CREATED &&
        check_delivery(p, tree_get(p->binding.progress, "encrypted")) == STOP)
        return STOP;
    if (!answer)
        return place ? STOP : GO_ON;
    if (tree_text(answer, "error"))
        return pass_fail(p, PHASE_PUBLISH, "cannot read Secret %s/%s: %s", text_or(tree_text(place, "namespace"), ""),
                         text_or(tree_text(place, "name"), ""), tree_text(answer, "error"));
    if (connection_check_owner(p, place, secret) == STOP)
        return STOP;
    /* An empty Secret would be in the way of the one that a restore is about to bring. */
    if (!secret && tree_is(p->withheld, "name", tree_text(place, "name")) &&
        tree_is(p->withheld, "namespace", tree_text(place, "namespace")))
        return GO_ON;
    json_auto_t *held = decoded(secret), *details = details_of(p, held);

    if (p->kind->create.reveal && !revealed(p) && !is_encrypted(p)) {
        /* The value was written in one go with the other keys, so a Secret that shows those has it. */
        if (p->binding.origin == ORIGIN_CREATED && check_delivery(p, shows(held, details)) == STOP)
            return STOP;
        /* Keys that belong together are never changed apart. */
        json_object_update_existing(details, held);
    }
    json_auto_t *call = connection_write(p, place, secret, details, !object_controller(secret));

    if (!call && revealed(p)) {
        member_set_text(&p->binding.delivered, p->seen.id);
        json_object_del(p->in->memory, "revealed");
    }
    if (!call)
        return GO_ON;
    /* A hook's keys may differ in each pass, and yet it is the same write until the Secret changes. */
    if (p->kind->details)
        tree_put(call, "note.alike", json_pack("[O, O*]", place, tree_get(secret, "metadata.resourceVersion")));
    if (!attempt_held(p, "publish", PHASE_PUBLISH))
        attempt_make(p, "publish", PHASE_PUBLISH, NULL, TAKE(call), "the Secret does not show it");
    return STOP;
}
