/* What a pass found and chose, for people: the journal keeps it, and a plan shows it. docs/storage.md has the form. */
#include "planner/step/report.h"

#include "planner/step/edits.h"
#include "planner/step/harm.h"
#include "planner/step/naming.h"
#include "planner/step/pending.h"
#include "planner/step/report_change.h"
#include "planner/step/status.h"
#include "planner/step/stuck.h"

static json_t *wanted_values(const struct pass *p)
{
    json_t *changes = json_array(), *value;
    json_auto_t *tags = tags_with_defaults(&p->in->settings->tags, p->want.create);
    const char *key;
    void *next;

    FIELD_EACH(field, p->kind->fields) {
        struct change change = { .field = field, .path = field->name, .want = tree_get(p->want.create, field->name) };

        if (change.want && !text_equal(field->name, "tags"))
            json_array_append_new(changes, report_change(&change));
    }
    json_object_foreach_safe(tags, next, key, value)
        if (text_starts(key, "crossplane-"))
            json_object_del(tags, key);
    if (p->kind->tagging)
        report_tags(changes, tags, tags, NULL);
    return changes;
}

struct verdict {
    const char *action, *reason;
};

static const char *why_update(const struct pass *p)
{
    if (binding_is_fresh(&p->binding))
        return "set-up";
    if (!tree_text(p->out->call, "note.field"))
        return "owed";
    return edits_explain_call(p) ? "edit" : "drift";
}

/* In a plan, a create can stall on a resource that is itself yet to be made. */
static bool awaits_unknown(const struct pass *p)
{
    if (!p->in->settings->preview || sighting_exists(&p->seen) || !p->policy.create)
        return false;
    AUTO_FREE char *text = p->problem ? xstrdup(p->problem) : tree_dump(p->want.create);

    return strstr(text, UNKNOWN_MARK) != NULL;
}

static struct verdict judge(const struct pass *p)
{
    const char *purpose = tree_text(p->out->call, "note.purpose"), *id = p->stored.bound.id;
    bool took_over = !p->kind->create.action && p->binding.outcome == OUTCOME_SUCCEEDED;

    if (p->policy.paused)
        return (struct verdict){ "paused" };
    if (p->release)
        return (struct verdict){ "release" };
    if (object_deleting(p->in->object))
        return p->problem && !p->out->call ? (struct verdict){ "blocked" } : (struct verdict){ "delete", "deleted" };
    if (text_equal(purpose, "create") && sighting_exists(&p->seen))
        return (struct verdict){ "replace", "replacement" };
    if (text_equal(purpose, "create") && p->binding.bound.presence == PRESENCE_DELETED)
        return (struct verdict){ "create", "replacement" };
    if (text_equal(purpose, "create") || took_over || awaits_unknown(p))
        return (struct verdict){ "create", id || p->seen.id ? "missing" : "new" };
    if (text_equal(purpose, "delete") && text_ends(tree_text(p->out->call, "note.aim"), text_or(p->seen.id, " ")))
        return (struct verdict){ "replace", "replacement" };
    if (text_equal(purpose, "delete")) {
        const struct record *record =
            binding_record(&p->binding, tree_text(p->out->call, "note.aim") + strlen("delete "));

        return (struct verdict){ "delete", record && record->twin ? "twin" : "replacement" };
    }
    if (text_equal(purpose, "update"))
        return (struct verdict){ "update", why_update(p) };
    if (p->problem)
        return (struct verdict){ "blocked" };
    return (struct verdict){ p->out->wake && !p->converged ? "wait" : "none" };
}

/* What the pass would have written, were it allowed to. A paused object's problem is only a reason why it cannot say.
 */
static void note_withheld(const struct pass *p)
{
    json_t *report = p->out->report;
    const char *error = p->converged && !pass_may_update(p) && p->want.error.class ? p->want.error.text : NULL;
    bool excused = p->policy.paused && p->in->settings->preview && p->source != BINDING_TOO_NEW;

    if (json_array_size(p->drift))
        json_object_set(report, "drift", p->drift);
    tree_put_text(report, "unchecked", text_or(error, excused ? tree_text(report, "problem") : NULL));
    if (excused)
        json_object_del(report, "problem");
    if (p->frozen && (p->out->call || (p->problem && p->problem_phase == PHASE_FROZEN)))
        tree_put(report, "frozen", json_true());
}

void report_write(struct pass *p)
{
    edits_track(p);
    struct verdict verdict = judge(p);
    bool creates = text_equal(verdict.action, "create");
    json_t *call = p->out->call;
    json_auto_t *changes = creates ? wanted_values(p) : json_incref(p->changes);
    AUTO_FREE char *problem = creates ? NULL : status_problem(p);

    /* A name that is only proposed is no resource that could be missing. */
    if (creates && !p->stored.bound.id && p->kind->identity != ID_ASSIGNED)
        verdict.reason = "new";
    p->out->report = json_pack("{s:s, s:s*, s:s*, s:s*, s:O*, s:s*, s:s*, s:s*}", "action", verdict.action, "reason",
                               verdict.reason, "id", p->binding.bound.id, "call", tree_text(call, "action"), "changes",
                               json_array_size(changes) ? changes : NULL, "problem", problem, "ready", p->ready,
                               "waiting", p->ready_message);
    if (p->binding.bound.id && !creates)
        tree_put_text(p->out->report, "proof", proof_words[p->binding.bound.proof]);
    tree_put_text(call, "note.reason", verdict.reason);
    if (call && text_among(verdict.reason, "new edit replacement"))
        edits_attribute(p);
    note_withheld(p);
    stuck_note(p);
    tree_put(p->out->report, "pending", pending_changes(p));
    harm_report(p);
    if (!text_equal(verdict.action, "update") && json_array_size(changes))
        tree_put(call, "note.changes", json_incref(changes));
    if (!p->in->settings->preview || p->policy.paused)
        return;
    tree_put(p->out->report, "observed", json_incref(p->seen.have));
    tree_put(p->out->report, "wanted", json_incref(p->want.create));
    if (p->kind->identity == ID_NAMED) {
        AUTO_FREE char *name = naming_foreseen(p, NULL);

        tree_put_text(p->out->report, "foreseen", name);
    }
}
