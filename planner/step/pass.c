#include "planner/step/pass.h"
#include "common/util/partition.h"

/* A problem may quote a value, and must still fit in the object beside it. */
enum { LONGEST_PROBLEM = 4000 };

json_t *pass_read(struct pass *p, json_t *request)
{
    json_auto_t *owned = request;
    json_t *answer = json_object_get(p->in->reads, tree_digest(request).text);

    if (!answer && !p->out->reads)
        p->out->reads = json_array();
    if (!answer)
        json_array_append(p->out->reads, owned);
    return answer;
}

PRINTF(4, 0)
static void note_problem(struct pass *p, enum phase phase, bool scheduled, const char *format, va_list list)
{
    p->problem_scheduled = scheduled && (p->problem_scheduled || !p->problem);
    if (p->problem)
        return;
    AUTO_FREE char *text = xvasprintf(format, list), *blotted = text_blot(text);

    p->problem = text_valid(blotted, LONGEST_PROBLEM);
    p->problem_phase = phase;
}

enum flow pass_fail(struct pass *p, enum phase phase, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    note_problem(p, phase, false, format, arguments);
    va_end(arguments);
    return STOP;
}

enum flow pass_report(struct pass *p, enum phase phase, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    note_problem(p, phase, true, format, arguments);
    va_end(arguments);
    return STOP;
}

enum flow pass_wake(struct pass *p, int64_t when)
{
    when = max64(when, p->in->now + 1);
    p->out->wake = p->out->wake ? min64(p->out->wake, when) : when;
    return STOP;
}

enum flow pass_wait(struct pass *p)
{
    return pass_wake(p, p->in->now + backoff(250, 15 * SECOND, tree_int(p->in->memory, "waits")));
}

void pass_ready(struct pass *p, const char *reason, char *message)
{
    free(p->ready_message);
    p->ready = reason;
    p->ready_message = message;
}

struct scope pass_scope(const struct pass *p, const struct sighting *sighting)
{
    static const struct sighting nothing;
    const struct sighting *seen = sighting ? sighting : &nothing;
    bool fresh = binding_is_fresh(&p->binding) && binding_is(&p->binding, seen->id);

    return (struct scope){
        .kind = p->kind,
        .id = seen->id,
        .region = p->region,
        .account = p->account,
        .key = seen->key,
        .want = fresh ? p->want.setup : p->want.update,
        .initial = p->want.initial,
        .have = seen->have,
        .raw = seen->raw,
        .progress = p->binding.progress,
        .names = p->names,
        .bound = seen->id && binding_record(&p->binding, seen->id),
        .fresh = fresh,
        .deleting = object_deleting(p->in->object) || pass_replace_is_ordered(p),
    };
}

static void set_names(struct pass *p, const json_t *answer)
{
    const char *uid = text_or(p->binding.uid, "");
    json_auto_t *first = json_string(uid);

    json_decref(p->names);
    p->names = json_pack("{s:s, s:s, s:s, s:s}", "uid", uid, "shortUid", tree_digest(first).text, "name",
                         object_name(p->in->object), "partition",
                         p->region ? partition_of(p->region)->id : text_or(tree_text(answer, "partition"), "aws"));
    json_auto_t *life = json_pack("[s, s?, I, I]", uid, p->binding.bound.id, (json_int_t)p->binding.bound.at,
                                  (json_int_t)p->binding.failures);

    tree_put_text(p->names, "token", tree_digest(life).text);
    tree_put_text(p->names, "homeRegion", partition_named(tree_text(p->names, "partition"))->home_region);
    tree_put_text(p->names, "dnsSuffix", partition_named(tree_text(p->names, "partition"))->domain);
    tree_put_text(p->names, "externalName", p->external_name);
    tree_put_text(p->names, "existed",
                  object_annotation(p->in->object, ANNOTATION_SUCCEEDED) ? p->external_name
                                                                         : binding_status_id(p->kind, p->in->object));
    tree_put_text(p->names, "serial", p->binding.bound.serial);
    tree_put(p->names, "since", json_integer(p->binding.bound.at));
    tree_put(p->names, "now", json_integer(p->in->now));
}

static enum flow check_place(struct pass *p, const char *config, const char *hint)
{
    const char *wanted = tree_text(p->want.spec, "forProvider.region"), *account = p->binding.account;
    const char *shell = p->in->settings->preview ? "; if it signs in as your shell does, check AWS_PROFILE" : "";

    if (!text_equal(account, p->account))
        return pass_report(p, PHASE_CONNECT,
                           "the resource is in account %s, and ProviderConfig \"%s\" now leads to account %s: restore "
                           "its credentials or name another ProviderConfig%s%s",
                           text_or(account, "?"), config, p->account, hint, shell);
    if (!text_equal(wanted, p->region) && !object_deleting(p->in->object))
        return pass_report(p, PHASE_CONNECT,
                           "region is \"%s\" in AWS and \"%s\" in the spec, and a resource cannot move: restore the "
                           "region, or make a new object",
                           text_or(p->region, ""), text_or(wanted, ""));
    return GO_ON;
}

/* Credentials whose Secret is gone only finish the deletes of what they served while it was there. */
static const char *check_stale(struct pass *p, const char *key, const json_t *answer)
{
    json_auto_t *config = json_string(key);
    struct digest served = tree_digest(config);
    const char *stale = tree_text(answer, "stale");

    if (!stale && !tree_text(answer, "error"))
        tree_put_text(p->in->memory, "served", served.text);
    else if (p->binding.hearsay)
        json_object_del(p->in->memory, "served");
    bool finishing =
        object_deleting(p->in->object) && p->source == BINDING_FOUND && tree_is(p->in->memory, "served", served.text);

    return finishing ? NULL : stale;
}

enum flow pass_connect(struct pass *p)
{
    const struct api_type *type = p->in->type;
    const json_t *ref = tree_get(p->want.spec, "providerConfigRef");
    const char *config = text_or(tree_text(ref, "name"), "default"), *sort = tree_text(ref, "kind");
    AUTO_FREE char *key = registry_config_key(type, object_namespace(p->in->object), ref);
    bool deleting = object_deleting(p->in->object);
    bool placed = p->binding.bound.id || p->binding.intent || p->binding.doubt;
    const char *orphaning = type->namespaced
                                ? "; to drop the object and keep the resource, set spec.managementPolicies to [Observe]"
                                : "; to drop the object and keep the resource, set spec.deletionPolicy to Orphan and "
                                  "leave Delete out of spec.managementPolicies";
    const char *hint = deleting ? orphaning : "";

    if (sort && !text_among(sort, "ClusterProviderConfig ProviderConfig"))
        return pass_report(p, PHASE_CONNECT,
                           "spec.providerConfigRef.kind is \"%s\", and must be ClusterProviderConfig or ProviderConfig",
                           sort);
    p->region = placed ? p->stored.region : tree_text(p->want.spec, "forProvider.region");
    json_t *answer = pass_read(p, json_pack("{s:s, s:s*}", "config", key, "region", p->region));

    if (!answer)
        return STOP;
    const char *stale = check_stale(p, key, answer), *failure = text_or(tree_text(answer, "error"), stale);

    if (failure)
        return pass_fail(p, PHASE_CONNECT, "%s%s", failure, hint);
    p->account = tree_text(answer, "account");
    p->frozen = tree_true(answer, "frozen");
    tree_put(p->in->memory, "backoff", json_incref(tree_get(answer, "backoff")));
    set_names(p, answer);
    if (placed)
        return check_place(p, config, hint);
    member_set_text(&p->binding.account, p->account);
    member_set_text(&p->binding.region, p->region);
    return GO_ON;
}

json_t *pass_claims(struct pass *p, const struct sighting *found)
{
    struct scope s = pass_scope(p, found);
    AUTO_FREE char *canonical = identity_canonical(&s);
    AUTO_FREE char *claim = identity_claim(p->kind, p->binding.region, canonical);

    return pass_read(p, json_pack("{s:s}", "claim", claim));
}

bool pass_replace_is_ordered(const struct pass *p)
{
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE);

    return binding_is(&p->binding, order) && !text_is(p->binding.consumed, order);
}

bool pass_may_update(const struct pass *p)
{
    return p->policy.update || (binding_is_fresh(&p->binding) && p->policy.writes);
}

void pass_record_set_fields(struct pass *p, const struct diff *diff, bool tags_differ)
{
    json_t *record = removals_record(&p->want.removals, p->kind, p->binding.set, diff, tags_differ);

    json_decref(p->binding.set);
    p->binding.set = record;
}
