/* The order of a pass. */
#include "planner/step/step.h"

#include "planner/step/attempt.h"
#include "planner/step/claim.h"
#include "planner/step/connection.h"
#include "planner/step/create.h"
#include "planner/step/delete.h"
#include "planner/step/guard.h"
#include "planner/step/identify.h"
#include "planner/step/observe.h"
#include "planner/step/passwords.h"
#include "planner/step/proof.h"
#include "planner/step/publish.h"
#include "planner/step/reclaim.h"
#include "planner/step/replace.h"
#include "planner/step/report.h"
#include "planner/step/secrets.h"
#include "planner/step/status.h"
#include "planner/step/twins.h"
#include "planner/step/unseen.h"
#include "planner/step/update.h"

enum { QUIET_SHARE = 6 }; /* of the settle window */

/* A resource that AWS ended before it was ever usable would be made again without pause. */
static bool ended_before_ready(struct pass *p)
{
    const char *path = p->kind->states.reason;
    int64_t retry = p->binding.bound.at + (UNSEEN_WINDOWS * p->in->settings->settle);

    if (p->seen.state != STATE_ENDED || !binding_is_fresh(&p->binding) || (p->kind->flags & KIND_PURCHASE) ||
        p->binding.bound.presence == PRESENCE_DELETED || p->in->now >= retry)
        return false;
    pass_report(p, PHASE_CREATE, "AWS ended %s before it was ready: %s; the next try is at %s", p->seen.id,
                text_or(path ? tree_text(p->seen.raw, path) : NULL, "it gave no reason"), clock_format(retry, 0).text);
    pass_wake(p, retry);
    return true;
}

/* With @inferred, the last resource is only missing from reads, and AWS has not said that it ended. If it was young, it
 * may yet show, so it is noted as a possible twin. */
static void create_again(struct pass *p, bool inferred)
{
    struct binding *b = &p->binding;
    int64_t span = UNSEEN_WINDOWS * p->in->settings->settle;

    create(p, unseen_is_deletable(p, &b->bound, &p->seen));
    if (!p->out->call || !p->opened || !inferred || p->in->now >= b->bound.at + span || !p->kind->tagging ||
        p->kind->identity != ID_ASSIGNED)
        return;
    b->doubt = p->in->now + span;
    binding_lose_bound(b);
}

static void when_absent(struct pass *p)
{
    bool bound = p->binding.bound.id != NULL;
    int64_t proved = absence_proved_at(p, &p->binding.bound, &p->seen);
    CLEANUP(permit_free) struct permit permit = { 0 };

    if (p->policy.create)
        pass_ready(p, "Creating", NULL);
    if (p->policy.create && guard_ask(p, ACT_MANAGE, &p->seen, &permit) == STOP)
        return;
    if (bound && p->in->asked < proved) {
        /* A replacement does not depend on the old resource being gone. */
        if (permit.ruling == RULING_GRANTED && proof_suffices(p->binding.bound.proof) && replace_is_due(p)) {
            create(p, true);
            return;
        }
        if (p->binding.bound.presence != PRESENCE_UNSEEN && !binding_is_fresh(&p->binding))
            p->ready = NULL;
        if (tree_int(p->in->memory, "waits") == 2)
            decision_event(p->out, "Normal", "PendingExternalResource", "AWS does not show %s yet", p->seen.id);
        pass_wake(p, proved);
        pass_wait(p);
        return;
    }
    if (!p->policy.create) {
        pass_fail(p, PHASE_OBSERVE, "external resource does not exist%s",
                  bound || p->seen.id ? "" : ": set the annotation " ANNOTATION_EXTERNAL_NAME " to its id");
    } else if (guard_report(p, PHASE_OBSERVE, &permit) == GO_ON && !ended_before_ready(p)) {
        if (reclaim(p) == STOP)
            return;
        /* A purchase has a stricter stop of its own. */
        if ((p->kind->flags & KIND_PURCHASE) || unseen_check_bound(p) == GO_ON)
            create_again(p, bound && proved);
    }
    if (p->binding.bound.at == p->stored.bound.at)
        proof_lapse(p);
}

/* New text that says what AWS is busy with, or NULL. An update's aim is "update FIELD DIGEST". */
static char *describe_work(const struct pass *p, const char *state)
{
    json_auto_t *aim = tree_split(p->binding.awaiting ? p->binding.awaiting->aim : NULL, " ");
    const char *detail = p->kind->states.detail ? text_or(tree_text(p->seen.raw, p->kind->states.detail), NULL) : NULL;

    if (p->updating)
        return xasprintf("AWS is updating %s", tree_text(aim, "2") ? tree_text(aim, "1") : "the resource");
    if (p->seen.state != STATE_BUSY)
        return NULL;
    return xasprintf("AWS reports the state \"%s\"%s%s", state, detail ? ": " : "", text_or(detail, ""));
}

static bool is_unfinished(const struct pass *p)
{
    return binding_is_fresh(&p->binding) && !p->binding.bound.serving;
}

static void set_readiness(struct pass *p)
{
    const struct states *states = &p->kind->states;
    const char *state = states->path ? tree_text(p->seen.raw, states->path) : NULL;
    const char *reason = states->reason ? text_or(tree_text(p->seen.raw, states->reason), NULL) : NULL;

    if (!reason && p->seen.state == STATE_FAILED)
        reason = p->binding.failure;
    if (p->seen.state == STATE_FAILED || p->seen.state == STATE_DELETING)
        pass_ready(p, "Unavailable",
                   xasprintf("AWS reports the state \"%s\"%s%s", state, reason ? ": " : "", text_or(reason, "")));
    else if (p->unproven)
        pass_ready(p, "Unavailable", xstrdup("the resource is not known to be this object's"));
    else if (p->undelivered)
        pass_ready(p, "Creating", xstrdup("the secret that AWS gives once was lost, so the resource is made again"));
    else
        pass_ready(p, is_unfinished(p) || text_among(state, states->unready) ? "Creating" : "Available",
                   describe_work(p, state));
}

/* AWS shows the values of an update that has failed, though they are not in force. */
static void report_failed_update(struct pass *p)
{
    const struct states *states = &p->kind->last_update;

    if (!p->converged || !pass_may_update(p) || state_of(states, p->seen.raw) != STATE_FAILED)
        return;
    p->converged = false;
    pass_report(p, PHASE_UPDATE, "AWS could not finish the last update: %s",
                text_or(tree_text(p->seen.raw, text_or(states->reason, NOWHERE)), "it gave no reason"));
}

/* Deletes twins and replaced resources, and then updates the bound one. */
static enum flow converge(struct pass *p)
{
    p->updating = p->updating || state_of(&p->kind->last_update, p->seen.raw) == STATE_BUSY;
    if (p->updating || p->seen.state == STATE_BUSY || p->seen.state == STATE_DELETING)
        return pass_wait(p);
    /* A resource that cannot be removed is reported, and does not hold back the one that is wanted. */
    if (p->policy.writes && twins_search(p) == GO_ON)
        delete_retired(p);
    if (p->out->call || p->out->reads || update(p) == STOP)
        return STOP;
    report_failed_update(p);
    return GO_ON;
}

/* The object has been restored, and has its resource again. */
static void resume(struct pass *p)
{
    const char *uid = object_uid(p->in->object);

    /* The secret may be in a connection Secret that is newer than the binding, or has yet to come back. */
    if (p->kind->create.reveal && p->binding.bound.at < object_created(p->in->object) + SECOND)
        member_set_text(&p->binding.delivered, p->seen.id);
    if (!guard_awaited(p))
        member_set_text(&p->binding.holder, text_equal(p->binding.uid, uid) ? NULL : uid);
}

static void maintain(struct pass *p)
{
    CLEANUP(permit_free) struct permit permit = { 0 };

    if (p->policy.writes && !kind_only_reads(p->kind) && guard_ask(p, ACT_MANAGE, &p->seen, &permit) == STOP)
        return;
    bool manages = guard_report(p, PHASE_UPDATE, &permit) == GO_ON;

    p->unproven = permit.ruling == RULING_UNPROVEN;
    if (p->unproven)
        return;
    secrets_note_held(p);
    if (manages && passwords_settle(p) == STOP)
        return;
    if (p->restored)
        resume(p);
    if (manages && converge(p) == STOP)
        return;
    if (is_unfinished(p))
        return;
    struct scope s = pass_scope(p, &p->seen);

    if (p->policy.late_init && !binding_is_fresh(&p->binding) && !p->want.error.class)
        wanted_late_init(&p->want, p->in->object, p->binding.set, &s);
    if (!p->in->settings->preview)
        connection_publish(p);
}

/* Objects that are applied together wait for each other for moments, which is not worth a status and an event each. */
static void delay_first_complaint(struct pass *p)
{
    json_t *memory = p->in->memory;

    if (tree_get(p->in->object, "status") || p->in->settings->preview)
        return;
    if (!tree_get(memory, "hushed"))
        tree_put(memory, "hushed", json_integer(p->in->now + (p->in->settings->settle / QUIET_SHARE)));
    p->hushed = p->in->now < tree_int(memory, "hushed");
    if (p->hushed)
        p->recheck = tree_int(memory, "hushed");
}

static void reconcile(struct pass *p)
{
    if (tree_text(p->in->links, "error")) {
        pass_report(p, PHASE_RESOLVE, "%s", tree_text(p->in->links, "error"));
        delay_first_complaint(p);
        return;
    }
    json_object_del(p->in->memory, "hushed");
    if (pass_connect(p) == STOP || secrets_read(p) == STOP)
        return;
    if (identify(p) == STOP) {
        if ((p->binding.intent && !p->binding.intent->retire) || is_unfinished(p))
            pass_ready(p, "Creating", NULL);
    } else if (sighting_exists(&p->seen)) {
        maintain(p);
        set_readiness(p);
    } else {
        when_absent(p);
    }
}

/* A plan compares a paused object's resource, as if the object only observed it. */
static void preview_paused(struct pass *p)
{
    p->policy = (struct policy){ .valid = true, .paused = true, .observe_only = p->policy.observe_only };
    if (p->binding.bound.id || p->external_name)
        reconcile(p);
    report_write(p);
}

static int64_t poll_interval(const struct pass *p)
{
    const char *text = object_annotation(p->in->object, "crossplane.io/poll-interval");
    int64_t interval = 0;
    struct error err;

    if (p->policy.paused || !p->policy.valid)
        return 0;
    return text && clock_duration(text, &interval, &err) == 0 ? max64(interval, SECOND) : p->in->settings->poll;
}

static void count_up(json_t *memory, const char *key, bool again)
{
    tree_put(memory, key, again ? json_integer(tree_int(memory, key) + 1) : NULL);
}

/* The pass has ended without a call: sets the time of the next, and forgets the aims that were reached. */
static void schedule_next(struct pass *p)
{
    json_t *memory = p->in->memory, *attempts = tree_get(memory, "attempts"), *entry;
    bool failing = p->problem && !p->problem_scheduled;
    const char *aim;
    void *next;

    count_up(memory, "waits", p->out->wake != 0);
    if (failing)
        pass_wake(p, p->in->now + attempt_delay(memory, MINUTE, tree_int(memory, "failures")));
    count_up(memory, "failures", failing);
    /* A pass that ended early has not looked at every aim. */
    if (p->identified && !p->out->wake) {
        json_object_foreach_safe(attempts, next, aim, entry)
            if (!json_object_get(p->consulted, aim))
                json_object_del(attempts, aim);
    }
    if (!json_object_size(attempts))
        json_object_del(memory, "attempts");
    if (p->recheck)
        pass_wake(p, p->recheck);
}

static void run(struct pass *p)
{
    bool deleting = object_deleting(p->in->object), flawed = !deleting && object_flaw(p->in->object);

    if (deleting && !object_has_finalizer(p->in->object, FINALIZER))
        return;
    if (tree_text(p->in->memory, "refused")) {
        pass_report(p, PHASE_STORE, "%s", tree_text(p->in->memory, "refused"));
        json_object_del(p->in->memory, "refused");
        report_write(p);
        status_write(p);
        return;
    }
    if (p->in->settings->preview && p->policy.paused && !deleting && !flawed && p->source != BINDING_TOO_NEW) {
        preview_paused(p);
        return;
    }
    if (p->source == BINDING_TOO_NEW)
        pass_report(p, PHASE_CONNECT,
                    "the annotation " ANNOTATION_BINDING " is from a later release of trimtab: upgrade");
    else if (flawed && !p->policy.paused)
        pass_report(p, PHASE_READ, "%s", object_flaw(p->in->object));
    else if (!p->policy.paused && !p->policy.valid)
        pass_report(p, PHASE_POLICY,
                    "spec.managementPolicies is not a supported set: use [\"*\"] alone, or a list with Observe; "
                    "without Create, Delete can only stand beside Observe");
    else if (!p->policy.paused)
        (deleting ? delete_object : reconcile)(p);
    if (p->out->reads)
        return;
    secrets_track(p);
    report_write(p);
    if (p->source != BINDING_TOO_NEW && !flawed)
        publish(p);
    if (p->out->call || p->release)
        return;
    if (!p->hushed)
        status_write(p);
    schedule_next(p);
}

void step_decide(const struct step_input *in, struct decision *out)
{
    struct pass p = { .in = in, .out = out, .kind = kind_of(in->type), .policy = policy_of(in->object) };

    *out = (struct decision){ .poll = poll_interval(&p) };
    p.source = binding_load(&p.stored, in->type, in->object, in->binding);
    binding_copy(&p.binding, &p.stored);
    if (!p.binding.progress)
        p.binding.progress = json_object();
    p.restored = !text_equal(text_or(p.stored.holder, p.stored.uid), object_uid(in->object));
    p.consulted = json_object();
    p.external_name = text_trim(object_annotation(in->object, ANNOTATION_EXTERNAL_NAME));
    if (text_empty(p.external_name))
        free(TAKE(p.external_name));
    wanted_build(&p.want, in, &p.policy, pass_may_update(&p) ? p.stored.set : NULL);
    run(&p);
    secrets_unseal(&p);
    if (out->reads) {
        json_t *reads = TAKE(out->reads);

        decision_free(out);
        out->reads = reads;
    }
    wanted_free(&p.want);
    sighting_free(&p.seen);
    binding_free(&p.stored);
    binding_free(&p.binding);
    json_decref(p.names);
    json_decref(p.secrets);
    json_decref(p.withheld);
    json_decref(p.consulted);
    json_decref(p.changes);
    json_decref(p.drift);
    json_decref(p.harms);
    free(p.drift_message);
    free(p.external_name);
    free(p.problem);
    free(p.ready_message);
}

char *step_claim(const struct api_type *type, const json_t *object, const json_t *journalled, json_t **claimant)
{
    CLEANUP(binding_free) struct binding binding;

    binding_load(&binding, type, object, journalled);
    *claimant = claimant_of(type, object, &binding);
    return claim_of(type, object, &binding);
}
