#include "cli/switch/move.h"

#include "cli/shared/terminal.h"
#include "cli/switch/review.h"
#include "cli/switch/steps.h"
#include "common/schema/handover.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/testing.h"

#include <unistd.h>

#define CREATE_MARK "crossplane.io/external-create-"
enum { FIRST_PAUSE = 100, LONGEST_PAUSE = 1000 };

struct run {
    const struct move *move;
    const char *direction;
    json_t *excused; /* its keys are UIDs */
    char *told;      /* the text of the step under way */
    int64_t began, rounds;
    bool marked; /* the Provider has shown @direction */
};

static void run_free(struct run *run)
{
    json_decref(run->excused);
    free(run->told);
}

static bool is_well(const json_t *object)
{
    return tree_is(object_condition(object, "Ready"), "status", "True") &&
           tree_is(object_condition(object, "Synced"), "status", "True");
}

static bool is_not_taken_over(const struct run *run, const json_t *object)
{
    return !json_object_get(run->excused, text_or(object_uid(object), "")) && !object_deleting(object) &&
           !tree_is(object_condition(object, "Synced"), "reason", "ReconcilePaused") &&
           !(is_well(object) && object_annotation(object, ANNOTATION_BINDING));
}

/* Upstream would ask a person what came of it. */
static bool has_open_create(UNUSED const struct run *run, const json_t *object)
{
    return clock_parse(object_annotation(object, CREATE_MARK "pending")) >
           max64(clock_parse(object_annotation(object, CREATE_MARK "succeeded")),
                 clock_parse(object_annotation(object, CREATE_MARK "failed")));
}

/* Makes a wait of @step if any object of @crds @lags. */
static int await_objects(const struct run *run, const json_t *crds, bool (*lags)(const struct run *, const json_t *),
                         const char *what, struct step *step, struct error *err)
{
    json_t *crd, *object;

    TREE_EACH(crd, crds) {
        json_auto_t *objects = package_objects(run->move->api, crd, err);

        if (!objects)
            return -1;
        TREE_EACH(object, objects) {
            if (!lags(run, object))
                continue;
            AUTO_FREE char *name = object_key(object);
            const char *problem = tree_text(object_condition(object, "Synced"), "message");

            step_free(step);
            *step = (struct step){ xasprintf("Waiting for %s/%s %s%s%s", tree_text(crd, "spec.names.kind"), name, what,
                                             problem ? ": " : "", text_or(problem, "")) };
            return 0;
        }
    }
    return 0;
}

static int decide_forward(const struct run *run, struct step *step, struct error *err)
{
    const struct package *package = run->move->package;
    json_auto_t *obstacles = json_array();
    const struct leader *taker = review_taker(package, run->move->leaders, obstacles);

    /* It may only be restarting. */
    if (!taker) {
        step->text = xasprintf("Waiting for trimtab. %s", tree_text(obstacles, "0"));
        return 0;
    }
    json_auto_t *chosen = leader_choose(taker, package->crds);

    *step = step_forward(package, taker, chosen);
    return step->text ? 0 : await_objects(run, chosen, is_not_taken_over, "to be Ready under trimtab", step, err);
}

static int decide_back(const struct run *run, struct step *step, struct error *err)
{
    const struct package *package = run->move->package;
    json_auto_t *managed = json_array();
    const struct leader *leader;
    json_t *crd;

    *step = step_back(package, run->move->leaders);
    if (!step->withdraws)
        return 0;
    TREE_EACH(crd, package->crds)
        LEADERS_EACH(leader, run->move->leaders)
            if (leader->alive && package_has_category(crd, OPTIONAL_CATEGORY) && leader_manages(leader, crd))
                json_array_append(managed, crd);
    return await_objects(run, managed, has_open_create, "to finish its create", step, err);
}

/* The Provider loses its mark only in the last step back. */
static int look(struct run *run, struct error *err)
{
    const struct move *move = run->move;

    if (package_read(move->package, move->api, err) < 0 || leaders_read(move->leaders, move->api, err) < 0)
        return -1;
    const char *direction = package_direction(move->package);

    if (run->marked && !text_equal(text_or(direction, TO_UPSTREAM), run->direction))
        return error_set(err, ERR_INVALID, "somebody else is moving %s the other way", move->package->name);
    run->marked = run->marked || text_equal(direction, run->direction);
    return 0;
}

static int take(struct run *run, const struct step *step, struct error *err)
{
    json_t *write;

    if (!text_equal(step->text, run->told)) {
        AUTO_FREE char *safe = terminal_safe(step->text);

        fprintf(stderr, "%s\n", safe);
        free(run->told);
        run->told = xstrdup(step->text);
        run->began = clock_steady();
        run->rounds = 0;
    } else if (clock_steady() - run->began > run->move->timeout) {
        return error_set(err, ERR_SYSTEM, "timed out: %s", step->text);
    } else {
        usleep((useconds_t)backoff(FIRST_PAUSE, LONGEST_PAUSE, run->rounds++) * 1000);
    }
    TREE_EACH(write, step->writes) {
        int made = apiserver_patch(run->move->api, tree_text(write, "path"), tree_get(write, "patch"), err);

        if (made < 0)
            return error_wrap(err, "%s", step->text);
        if (made)
            crash_point("switch", "write", "made");
    }
    if (step->withdraws)
        leaders_watch_anew(run->move->leaders);
    return 0;
}

static int drive(struct run *run, int (*decide)(const struct run *, struct step *, struct error *), struct error *err)
{
    for (;;) {
        CLEANUP(step_free) struct step step = { 0 };

        if (look(run, err) < 0 || decide(run, &step, err) < 0)
            return -1;
        if (!step.text)
            return 0;
        if (take(run, &step, err) < 0)
            return -1;
    }
}

int move_forward(const struct move *move, const json_t *before, struct error *err)
{
    CLEANUP(run_free) struct run run = { move, TO_TRIMTAB, json_object() };
    json_t *object;

    TREE_EACH(object, before)
        if (!is_well(object))
            json_object_set_new(run.excused, object_uid(object), json_true());
    return drive(&run, decide_forward, err);
}

int move_back(const struct move *move, struct error *err)
{
    CLEANUP(run_free) struct run run = { move, TO_UPSTREAM };

    leaders_watch_anew(move->leaders);
    return drive(&run, decide_back, err);
}
