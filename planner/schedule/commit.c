#include "planner/schedule/commit.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "planner/schedule/claims.h"
#include "planner/schedule/history.h"
#include "planner/schedule/schedule.h"
#include "planner/schedule/timings.h"
#include "planner/step/step.h"

static void send_events(struct driver *d, const struct decision *decision)
{
    const struct api_type *type = d->resource->type;
    json_t *event;

    TREE_EACH(event, decision->events) {
        kube_event(&d->planner->kube, type->id, d->object, event);
        if (tree_is(event, "type", "Warning"))
            log_warn("cannot reconcile", "kind", type->id, "name", d->name, "reason", tree_text(event, "reason"),
                     "error", tree_text(event, "message"));
    }
}

/* The decision could not be stored. Unless a newer object explains that, the next step says why in the status. */
static void give_up(struct driver *d, int64_t status, const char *message)
{
    struct resource *r = d->resource;
    bool overtaken = status == 404 || status == 409;

    step_abandon(d->memory, d->decision.call);
    rewrites_end(&d->planner->dispatch.rewrites, d->decision.call, clock_wall());
    d->written = false;
    r->outdated = overtaken;
    if (overtaken && r->entry && r->entry->version > object_version(d->object))
        r->dirty = true;
    if (!overtaken)
        log_warn("cannot store a decision", "kind", r->type->id, "name", d->name, "error", message);
    if (!d->spec_refused && tree_get(d->decision.patch, "after.spec") &&
        (status == 400 || status == 403 || status == 422)) {
        d->spec_refused = true;
        step_spec_refused(d->memory, message);
        driver_step_again(d);
        return;
    }
    if (!overtaken && status && !d->refused) {
        d->refused = true;
        step_refused(d->memory, message);
        driver_step_again(d);
        return;
    }
    driver_end(d, clock_wall() + backoff(SECOND / 2, MINUTE, r->failures++));
}

static void write_object(struct driver *d, const char *subresource, json_t *before, json_t *after, kube_done *done)
{
    d->resource->writing = kube_write(
        &d->planner->kube, kube_patch(d->resource->type->id, d->object, subresource, before, after), done, d);
    if (!d->resource->writing)
        give_up(d, 0, "the watcher is away");
}

/* Returns whether the write was accepted; if not, the pass has been dealt with. */
static bool accept_answer(struct driver *d, json_t *answer)
{
    json_t *object = tree_get(answer, "object");

    resource_written(d->resource, kube_succeeded(answer) && tree_get(object, "metadata.uid") ? object : NULL);
    if (!kube_succeeded(answer)) {
        give_up(d, tree_int(answer, "status"), text_or(tree_text(answer, "message"), "the write was refused"));
        return false;
    }
    if (tree_get(object, "metadata.uid")) {
        json_decref(d->object);
        d->object = json_incref(object);
    }
    return true;
}

static void conclude(struct driver *d)
{
    struct resource *r = d->resource;

    if (d->refused) {
        driver_end(d, clock_wall() + backoff(SECOND, MINUTE, r->failures++));
        return;
    }
    r->failures = 0;
    driver_end(d, d->decision.wake);
}

static void on_status(void *context, json_t *answer)
{
    if (accept_answer(context, answer))
        conclude(context);
}

static void on_result(void *context, json_t *result)
{
    struct driver *d = context;
    json_auto_t *binding = journal_binding(d->planner->journal, d->resource->uid);
    struct step_input in = driver_input(d, sabotaged("intent") && d->decision.binding ? d->decision.binding : binding);
    CLEANUP(decision_free) struct decision settled = { 0 };

    DRIVER_CRASH_POINT(d, "answered");
    if (!tree_is(result, "outcome", "unknown"))
        rewrites_end(&d->planner->dispatch.rewrites, d->decision.call, in.now);
    step_settle(&in, d->decision.call, result, &settled);
    if (settled.binding)
        claims_bind(d->resource, d->object, settled.binding);
    if (!tree_get(d->decision.call, "kube"))
        history_end(d, result);
    send_events(d, &settled);
    driver_read_again(d);
}

static void on_kube_result(void *context, json_t *answer)
{
    /* A conflict means that the watch is about to bring a newer state, which is worth waiting for. */
    bool ok = kube_succeeded(answer) || tree_int(answer, "status") == 409;
    json_auto_t *result =
        json_pack("{s:s, s:O*}", "outcome", ok ? "ok" : "refused", "message", tree_get(answer, "message"));

    on_result(context, result);
}

static void make_call(void *context, const struct error *failure)
{
    struct driver *d = context;
    json_t *call = d->decision.call, *write = tree_get(call, "kube");

    DRIVER_CRASH_POINT(d, "journalled");
    write_admission_leave(TAKE(d->admitted));
    tree_put(call, "object", json_pack("{s:s, s:s}", "kind", d->resource->type->id, "name", d->name));
    /* Only a create depends on what was synced. Any other write then merely lacks its note in the journal. */
    if (failure && tree_is(call, "note.purpose", "create")) {
        history_end(d, NULL);
        give_up(d, 500, failure->text);
    } else if (!write && !tree_text(call, "note.proof")) {
        history_end(d, NULL);
        give_up(d, 500, "a write to AWS was decided without a permit, which is a bug in trimtab");
    } else if (!write) {
        dispatch_call(&d->planner->dispatch, call, d->reads.account, true, on_result, d);
    } else if (!kube_write(&d->planner->kube, json_copy(write), on_kube_result, d)) {
        give_up(d, 0, "the watcher is away");
    }
}

static void after_patch(struct driver *d)
{
    struct decision *decision = &d->decision;

    if (decision->binding)
        claims_bind(d->resource, d->object, decision->binding);
    send_events(d, decision);
    if (decision->call && !tree_get(decision->call, "kube")) {
        history_begin(d);
        journal_sync(d->planner->journal, make_call, d);
    } else if (decision->call) {
        make_call(d, NULL);
    } else if (decision->status) {
        json_auto_t *before = json_pack("{s:O*}", "status", tree_get(d->object, "status"));
        json_auto_t *after = json_pack("{s:O}", "status", decision->status);

        write_object(d, "status", before, after, on_status);
    } else {
        conclude(d);
    }
}

static void on_patched(void *context, json_t *answer)
{
    struct driver *d = context;

    if (!accept_answer(d, answer))
        return;
    DRIVER_CRASH_POINT(d, "patched");
    after_patch(d);
}

/* Whether the decision's call may go now. A pass that has already written always may, so that its result is stored. */
static bool admit_write(struct driver *d)
{
    struct write_admission *admission = &d->planner->dispatch.admission;

    write_admission_leave(TAKE(d->admitted));
    if (d->written || tree_get(d->decision.call, "kube"))
        return true;
    d->admitted =
        write_admission_ask(admission, d->decision.call, tree_text(d->reads.account, "quota"), d->resource->entry->key);
    return d->admitted != NULL;
}

static void take(UNUSED void *context, struct driver *d)
{
    struct rewrites *rewrites = &d->planner->dispatch.rewrites;
    int64_t turn = rewrites_wait(rewrites, d->decision.call, d->asked, clock_wall());

    if (d->decision.call && (turn || d->planner->draining || !admit_write(d))) {
        driver_end(d, turn);
        return;
    }
    rewrites_begin(rewrites, d->decision.call, clock_wall());
    if (d->decision.report)
        timings_decided(d->resource, d->decision.report);
    history_report(d);
    d->written = d->written || d->decision.call;
    d->urgent = d->urgent || d->decision.call;
    if (d->decision.patch)
        DRIVER_CRASH_POINT(d, "decided");
    if (sabotaged("intent") && tree_is(d->decision.call, "note.purpose", "create"))
        make_call(d, NULL);
    else if (d->decision.patch)
        write_object(d, NULL, tree_get(d->decision.patch, "before"), tree_get(d->decision.patch, "after"), on_patched);
    else
        after_patch(d);
}

struct sink commit_sink(void)
{
    return (struct sink){ .take = take };
}
