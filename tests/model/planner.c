/* planner/schedule/driver.c's order of effects, in a straight line, with room for anything to happen between them. */
#include "tests/model/world.h"

enum { MOST_STEPS = 200 };

struct pass {
    struct world *w;
    json_t *reads;
    const char *account;
    struct decision decision;
};

void planner_crash(struct world *w)
{
    trace(w, "CRASH");
    w->saw[SAW_unsynced_change_lost] |= w->journal != w->synced;
    hold(&w->journal, w->synced);
    json_object_clear(w->memory);
    hold(&w->view, w->object);
    w->dirty = true;
}

/* Returns whether the planner lives through the gap. */
static bool gap(struct world *w, enum situation crash)
{
    if (fault(w) && chance(w, 40)) {
        w->saw[crash] = true;
        planner_crash(w);
        return false;
    }
    elapse(w, fault(w) && chance(w, 20) ? roll(w, 2 * SETTLE) : roll(w, 50));
    if (w->storm && chance(w, 6))
        mishap(w, true);
    return true;
}

static void watch(struct world *w)
{
    if (w->view == w->object)
        return;
    if (fault(w)) {
        w->saw[SAW_stale_object] = true;
        return;
    }
    w->renewed |= tree_int(w->view, "metadata.generation") != tree_int(w->object, "metadata.generation") ||
                  !text_equal(object_annotation(w->view, REPLACE), object_annotation(w->object, REPLACE));
    hold(&w->view, w->object);
}

static struct step_input input_of(const struct pass *p)
{
    const struct world *w = p->w;

    return (struct step_input){ .type = w->type,
                                .settings = &w->settings,
                                .object = w->view,
                                .binding = w->journal,
                                .reads = p->reads,
                                .memory = w->memory,
                                .now = w->now,
                                .asked = w->asked };
}

static json_t *answer(struct pass *p, const json_t *request)
{
    struct world *w = p->w;

    if (tree_get(request, "config")) {
        p->account = w->account;
        return json_pack("{s:s, s:s, s:b}", "account", p->account, "partition", "aws", "frozen", w->frozen);
    }
    if (tree_get(request, "definition"))
        return json_pack("{s:b}", "going", w->uninstalling);
    if (tree_get(request, "claim")) {
        json_t *others = json_array();

        THING_EACH(t, w)
            if (t->guarded && t == thing_named(w, t->account, t->id) && text_ends(tree_text(request, "claim"), t->id))
                json_array_append_new(others, json_pack("{s:s, s:b}", "key", "older", "writes", true));
        rival_claim(others, tree_text(request, "claim"), w->rival.type, w->rival.object, w->rival.journal);
        return json_pack("{s:o}", "others", others);
    }
    trace(w, "  read %s=%s", tree_text(request, "filter"), tree_text(request, "value"));
    if (fault(w) && chance(w, 40)) {
        trace(w, "    denied");
        w->saw[SAW_denied_read] = true;
        return json_pack("{s:s}", "error", "UnauthorizedOperation");
    }
    return aws_read(w, request, p->account);
}

static void fetch(struct pass *p)
{
    struct world *w = p->w;
    json_t *request;

    TREE_EACH(request, p->decision.reads)
        json_object_set_new(p->reads, tree_digest(request).text, answer(p, request));
    bool pause = fault(w) && chance(w, 20);

    w->saw[SAW_old_reads] |= pause;
    elapse(w, roll(w, pause ? 7 * SETTLE : 50));
    if (w->storm && chance(w, 2))
        mishap(w, true);
}

static void take(struct world *w, const struct decision *d)
{
    json_t *event;

    if (d->binding) {
        json_auto_t *copy = json_deep_copy(d->binding);

        trace_tree(w, "  journal", copy);
        hold(&w->journal, copy);
    }
    TREE_EACH(event, d->events) {
        trace(w, "  event %s: %s", tree_text(event, "reason"), tree_text(event, "message"));
        w->writes++;
    }
}

/* Returns whether the planner hears that the write was accepted. */
static bool write_object(struct pass *p, const json_t *after)
{
    struct world *w = p->w;
    bool down = fault(w) && chance(w, 30), accepted = !(down && chance(w, 50)) && cluster_patch(w, w->view, after);

    w->writes++;
    trace(w, "  %s %s%s", tree_get(after, "status") ? "status" : "patch", accepted ? "accepted" : "refused",
          down ? ", with no reply" : "");
    if (accepted && tree_get(after, "status"))
        trace(w, "    %s", text_or(tree_text(object_condition(after, "Synced"), "message"), "synced"));
    if (accepted && !tree_get(after, "status"))
        promises_on_store(w, p->decision.binding);
    w->saw[SAW_patch_reply_lost] |= accepted && down;
    w->saw[SAW_patch_conflict] |= !accepted && !down;
    w->saw[SAW_late_orphan_or_pause] |=
        !accepted && tree_is(p->decision.call, "action", w->subject->delete) &&
        (object_annotation(w->object, PAUSED) || tree_get(w->object, "spec.deletionPolicy"));
    if (accepted && !down)
        hold(&w->view, w->object);
    else
        step_abandon(w->memory, p->decision.call);
    return accepted && !down;
}

static json_t *failure(const char *outcome, const char *code)
{
    return json_pack("{s:s, s:s, s:s}", "outcome", outcome, "code", code, "message", "it failed");
}

static void launch(struct pass *p)
{
    struct world *w = p->w;
    int64_t latest = tree_int(p->decision.call, "deadline") + (w->slow ? TWIN_BOUND - w->lag - 1 : 0);

    if (w->flight_count < MOST_IN_FLIGHT)
        w->flights[w->flight_count++] = (struct flight){ chance(w, 30) ? latest : w->now + roll(w, latest - w->now),
                                                         json_incref(p->decision.call), p->account };
}

/* The executor's result, or NULL if the planner dies waiting for it. */
static json_t *execute(struct pass *p)
{
    struct world *w = p->w;
    const json_t *call = p->decision.call;

    w->writes++;
    w->saw[SAW_withheld_by_freeze] |= w->frozen;
    if (w->frozen)
        return failure("unsent", "Paused");
    if (w->now >= tree_int(call, "deadline"))
        return failure("unsent", "DeadlineExceeded");
    trace_tree(w, tree_text(call, "action"), tree_get(call, "params"));
    promises_on_call(w, call, p->account);
    switch (w->storm && chance(w, 3 * w->fault_percent) ? roll(w, 7) : -1) {
    case 0:
        w->saw[SAW_throttle] = true;
        return failure("throttled", "RequestLimitExceeded");
    case 1:
        return failure("refused", "UnauthorizedOperation");
    case 2:
        w->saw[SAW_error_before_work] = true;
        return failure("unknown", "InternalError");
    case 3:
        w->saw[SAW_error_after_work] = true;
        json_decref(aws_write(w, call, p->account));
        return failure("unknown", "InternalError");
    case 4:
        launch(p);
        elapse(w, roll(w, tree_int(call, "deadline") - w->now));
        return failure("unknown", "NoReply");
    case 5:
        launch(p);
        return json_pack("{s:s, s:b, s:s}", "outcome", "unknown", "lost", true, "message", "the executor is gone");
    case 6:
        launch(p);
        w->saw[SAW_crash_in_call] = true;
        planner_crash(w);
        return NULL;
    default:
        break;
    }
    int before = w->thing_count;
    json_t *result = aws_write(w, call, p->account);

    if (w->thing_count > before)
        w->things[before].answered = true;
    return result;
}

/* Returns whether the pass goes on. */
static bool make_call(struct pass *p)
{
    struct world *w = p->w;
    CLEANUP(decision_free) struct decision settled = { 0 };

    if (tree_is(p->decision.call, "note.purpose", "create"))
        hold(&w->synced, w->journal);
    if (!gap(w, SAW_crash_before_call))
        return false;
    if (chance(w, 80))
        hold(&w->synced, w->journal);
    json_auto_t *result = execute(p);

    if (!result || !gap(w, SAW_crash_after_call))
        return false;
    trace(w, "  result %s %s", tree_text(result, "outcome"), text_or(tree_text(result, "code"), ""));
    struct step_input in = input_of(p);

    step_settle(&in, p->decision.call, result, &settled);
    take(w, &settled);
    json_object_clear(p->reads);
    if (!gap(w, SAW_crash_after_call))
        return false;
    hold(&w->synced, w->journal);
    return true;
}

static void decide(struct pass *p)
{
    struct world *w = p->w;
    AUTO_FREE char *nonce = xasprintf("token%lld", (long long)roll(w, INT32_MAX));

    if (w->renewed) {
        step_retry_now(w->memory);
        json_object_clear(p->reads);
    }
    if (!json_object_size(p->reads))
        w->asked = w->now;
    w->renewed = w->dirty = false;
    hold(&w->checked, NULL);
    struct step_input in = input_of(p);

    in.nonce = nonce;
    decision_free(&p->decision);
    step_decide(&in, &p->decision);
}

static int64_t run(struct pass *p)
{
    struct world *w = p->w;
    const struct decision *d = &p->decision;

    for (int steps = 0; !w->broken; steps++) {
        require(w, steps < MOST_STEPS, "9: a pass does not end");
        watch(w);
        if (!w->view)
            break;
        decide(p);
        if (d->reads) {
            fetch(p);
            continue;
        }
        require(w, !w->frozen || !d->call, "a write is decided during a freeze");
        w->saw[SAW_held_by_freeze] |= tree_true(d->report, "frozen");
        if (w->storm && tree_is(d->call, "action", w->subject->delete) && chance(w, 15))
            mishap_second_thoughts(w);
        if (d->patch && (!gap(w, SAW_crash_before_patch) || !write_object(p, tree_get(d->patch, "after")) ||
                         !w->object || !gap(w, SAW_crash_after_patch)))
            break;
        take(w, d);
        if (d->call && make_call(p))
            continue;
        if (d->call)
            break;
        hold(&w->synced, w->journal);
        json_auto_t *after = d->status ? json_pack("{s:O}", "status", d->status) : NULL;

        if (after && !write_object(p, after))
            break;
        return d->wake ? min64(d->wake, w->now + POLL) : w->now + POLL;
    }
    return w->now + SECOND;
}

int64_t planner_pass(struct world *w)
{
    struct pass p = { .w = w, .reads = json_object() };

    trace(w, "pass");
    int64_t due = run(&p);

    decision_free(&p.decision);
    json_decref(p.reads);
    if (!w->object)
        rival_vanish(w);
    rival_pass(w);
    return w->dirty || w->view != w->object ? w->now : due;
}
