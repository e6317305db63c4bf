#include "cli/switch/switch.h"

#include "cli/plan/tally.h"
#include "cli/shared/terminal.h"
#include "cli/switch/move.h"
#include "cli/switch/review.h"
#include "cli/switch/review_text.h"
#include "cli/switch/rights.h"
#include "cli/switch/save.h"

#define COMMAND "trimtab switch"

static const char summary[] =
    "For each of upstream's installed packages, or that of SERVICE, shows whether its kinds are served, which\n"
    "fields are refused, which rights are missing, and what a takeover would write to AWS. That changes nothing,\n"
    "and exits with 0 for no write, 2 for writes, and 1 for an obstacle or an error. --apply and --back move one\n"
    "service; either may be interrupted and run again.";

struct command_state {
    const struct options *options;
    struct apiserver api;
    struct leaders leaders;
    bool json;
};

static void state_free(struct command_state *s)
{
    apiserver_close(&s->api);
    leaders_free(&s->leaders);
}

/* The packages of @service, or all. */
static json_t *find(struct command_state *s, const char *service, struct error *err)
{
    json_auto_t *all = package_find_all(&s->api, err), *found = json_array();
    CLEANUP(buffer_free) struct buffer services = { 0 };
    json_t *item;

    TREE_EACH(item, all) {
        const char *name = text_or(tree_text(item, "service"), tree_text(item, "name"));

        buffer_printf(&services, "%s%s", services.length ? ", " : "", name);
        if (!service || strcasecmp(service, name) == 0 || tree_is(item, "name", service))
            json_array_append(found, item);
    }
    if (all && service && !json_array_size(found)) {
        error_format(err, ERR_INVALID, "no package of upstream's is installed for \"%s\"; there are: %s", service,
                     text_or(services.data, "none"));
        return NULL;
    }
    return all ? TAKE(found) : NULL;
}

static enum plan_status status_of(const json_t *review)
{
    return tree_count(tree_get(review, "obstacles")) ? EXIT_FAILED
                                                     : tally_status(tree_get(review, "plan.objects"), false);
}

/* These return the exit status, or -1. */
static int report(struct command_state *s, const json_t *found, struct error *err)
{
    json_auto_t *whole = json_pack("{s:[]}", "packages");
    enum plan_status status = EXIT_UNCHANGED;
    json_t *item;

    TREE_EACH(item, found) {
        CLEANUP(package_free) struct package package = package_of(item);
        json_auto_t *objects = json_array();
        json_t *review = review_make(&s->api, &package, &s->leaders, s->options, objects, err);

        if (!review)
            return error_wrap(err, "%s", package.name);
        json_array_append_new(tree_get(whole, "packages"), review);
        if (status != EXIT_FAILED && status_of(review) != EXIT_UNCHANGED)
            status = status_of(review);
        if (!s->json && item_index)
            putchar('\n');
        if (!s->json)
            review_text_print(review);
    }
    if (s->json)
        terminal_json(whole, true);
    else if (!json_array_size(found))
        puts("None of upstream's service packages is installed.");
    return (int)status;
}

/* Reviews and saves. Returns the objects, or NULL if the switch must not begin. */
static json_t *prepare(struct command_state *s, struct package *package, json_t *outcome, struct error *err)
{
    json_auto_t *objects = json_array();
    json_t *review = review_make(&s->api, package, &s->leaders, s->options, objects, err);

    if (!review)
        return NULL;
    json_object_set_new(outcome, "review", review);
    if (!s->json)
        review_text_print(review);
    fflush(stdout);
    if (tree_count(tree_get(review, "obstacles"))) {
        error_format(err, ERR_INVALID, "%s", tree_text(review, "obstacles.0"));
        return NULL;
    }
    AUTO_FREE char *saved = save_objects(s->options->save_dir, package->service, objects, err);
    AUTO_FREE char *safe = terminal_safe(saved);

    if (!saved)
        return NULL;
    tree_put(outcome, "saved", tree_sprintf("%s", saved));
    fprintf(stderr, "Saved the objects in %s\n", safe);
    return TAKE(objects);
}

static int check_rights(struct command_state *s, const struct package *package, struct error *err)
{
    json_auto_t *missing = json_array();

    if (rights_of_user(&s->api, package, missing, err) < 0)
        return -1;
    return json_array_size(missing) ? error_set(err, ERR_INVALID, "you may not %s", tree_text(missing, "0")) : 0;
}

/* Once upstream has been stopped, the objects are saved already, and may not be readable without its webhook. */
static int apply(struct command_state *s, const struct move *move, json_t *outcome, struct error *err)
{
    bool begun = package_direction(move->package) && package_is_stopping(move->package);
    json_auto_t *before = begun ? NULL : prepare(s, move->package, outcome, err);

    if (begun ? check_rights(s, move->package, err) < 0 : !before)
        return error_wrap(err, "nothing was changed");
    return move_forward(move, before, err) < 0 ? error_wrap(err, "not finished; run this again, or --back") : 0;
}

static int back(struct command_state *s, const struct move *move, struct error *err)
{
    if (package_direction(move->package) && check_rights(s, move->package, err) < 0)
        return error_wrap(err, "nothing was changed");
    return move_back(move, err) < 0 ? error_wrap(err, "not finished; run this again, or --apply") : 0;
}

static int move_one(struct command_state *s, const json_t *found, struct error *err)
{
    if (json_array_size(found) > 1)
        return error_set(err, ERR_INVALID, "the Providers %s and %s both have that service: remove one",
                         tree_text(found, "0.name"), tree_text(found, "1.name"));
    CLEANUP(package_free) struct package package = package_of(tree_item(found, 0));
    struct move move = { &s->api, &package, &s->leaders, s->options->timeout };
    json_auto_t *outcome = json_pack("{s:s?, s:s}", "service", package.service, "provider", package.name);
    const char *server = s->options->apply ? "trimtab" : "upstream";
    int result = package_read(&package, &s->api, err);

    if (result == 0)
        result = s->options->apply ? apply(s, &move, outcome, err) : back(s, &move, err);
    tree_put_text(outcome, result < 0 ? "error" : "state", result < 0 ? err->text : server);
    if (s->json)
        terminal_json(outcome, true);
    else if (result == 0)
        printf("%s is served by %s.\n", text_or(package.service, package.name), server);
    return result;
}

static int run(const struct options *options, struct error *err)
{
    CLEANUP(state_free) struct command_state s = { options, .json = text_equal(options->output, "json") };
    const char *moved = text_or(options->apply, options->back);
    json_auto_t *found =
        apiserver_open(&s.api, options, err) < 0 ? NULL : find(&s, text_or(moved, options->subject), err);

    if (!found)
        return -1;
    return moved ? move_one(&s, found, err) : report(&s, found, err);
}

int switch_main(int argc, char **argv)
{
    struct options options;
    struct error err = { 0 };

    base_init();
    int parsed = options_parse(&options, PROGRAM_SWITCH, COMMAND, summary, argc, argv, &err);

    if (parsed > 0)
        return 0;
    int status = parsed < 0 ? -1 : run(&options, &err);

    if (status < 0)
        terminal_complain(COMMAND, "%s", err.text);
    return status < 0 ? EXIT_FAILED : status;
}
