#include "cli/plan/plan.h"

#include "cli/plan/choice.h"
#include "cli/plan/composites.h"
#include "cli/plan/markdown.h"
#include "cli/plan/plain_text.h"
#include "cli/plan/subject.h"
#include "cli/shared/preview_run.h"
#include "cli/shared/terminal.h"
#include "common/schema/registry.h"
#include "common/util/kubeconfig.h"

#include <stdio.h>

#define COMMAND "trimtab plan"

static const char summary[] =
    "Reads the cluster and AWS, writes to neither, and shows what trimtab would do. With KIND/NAME or\n"
    "KIND/NAMESPACE/NAME it shows that object. With -f it shows those manifests and what they drag along; they\n"
    "may be the output of `crossplane render`. It exits with 0 for no change, 2 for changes, and 1 for an error,\n"
    "a blocked object, a change that AWS is known to refuse, or a manifest that may bear on AWS and cannot be\n"
    "evaluated.";

/* It asks what the cluster knows of the other kinds, but for those of Kubernetes's core group. */
static json_t *order_for(const struct manifests *manifests)
{
    json_t *order = json_pack("{s:O}", "objects", manifests->objects), *other;
    json_auto_t *kinds = json_array();

    TREE_EACH(other, manifests->others)
        if (!text_empty(tree_text(other, "group")) && !tree_find(kinds, "", tree_text(other, "kind")))
            json_array_append(kinds, tree_get(other, "kind"));
    if (json_array_size(kinds))
        tree_put(order, "survey.described", TAKE(kinds));
    return order;
}

static void complain_of_each(const json_t *texts)
{
    json_t *text;

    TREE_EACH(text, texts)
        terminal_complain(COMMAND, "%s", json_string_value(text));
}

/* Returns the exit status. */
static int show(json_t *reports, const json_t *notes, const struct options *options)
{
    enum plan_status status = tally_status(reports, options->fail_on_drift);

    if (text_equal(options->output, "json")) {
        json_auto_t *whole = json_pack("{s:O, s:o}", "objects", reports, "summary", tally_counts(reports));

        terminal_json(whole, true);
    } else if (text_equal(options->output, "markdown")) {
        AUTO_FREE char *comment = markdown_comment(reports, notes, status);

        fputs(comment, stdout);
    } else {
        plain_text_print(reports, status);
    }
    return (int)status;
}

/* The planner's findings for @order, or NULL unless every kind could be listed. */
static json_t *run(const struct options *options, const json_t *order, const char *doing, struct error *err)
{
    json_auto_t *findings = preview_run(options, order, doing, err);
    const json_t *failures = tree_get(findings, "failures");

    if (!json_array_size(failures))
        return TAKE(findings);
    error_format(err, ERR_SYSTEM, "%s%s", tree_text(failures, "0"),
                 json_array_size(failures) > 1 ? " (and other kinds cannot be listed either)" : "");
    return NULL;
}

/* What a survey needs to know of the command. */
struct errand {
    const struct options *options;
    const struct manifests *manifests;
};

/* With nothing in focus, AWS is not read. An optional kind is covered once an overlay names it. */
static json_t *survey(const void *context, json_t *question, struct error *err)
{
    const struct errand *errand = context;
    json_auto_t *order = json_pack("{s:{}, s:{}, s:O}", "objects", "focus", "survey", question);
    json_t *entry;

    TREE_EACH(entry, errand->manifests->rendered)
        json_object_set_new(tree_get(order, "objects"), tree_text(entry, "kind"), json_object());
    json_auto_t *findings = run(errand->options, order, "Reading the cluster", err);

    return json_incref(tree_get(findings, "survey"));
}

static int fail(const struct error *err)
{
    terminal_complain(COMMAND, "%s", err->text);
    return EXIT_FAILED;
}

static int plan_one(const struct options *options)
{
    AUTO_FREE char *namespace = kubeconfig_namespace(options->kubeconfig, options->context);
    struct error err;
    json_auto_t *keys = subject_keys(options, namespace, &err), *order = json_pack("{s:O*}", "focus", keys);
    json_auto_t *findings = keys ? run(options, order, "Reading AWS", &err) : NULL;
    json_auto_t *all = findings ? choice_make(findings, &(struct manifests){ 0 }, options, NULL) : NULL;
    json_auto_t *reports = all ? subject_pick(all, keys, options, &err) : NULL;

    return reports ? show(reports, NULL, options) : fail(&err);
}

static int plan(const struct options *options)
{
    AUTO_FREE char *namespace =
        options->files.count ? kubeconfig_namespace(options->kubeconfig, options->context) : NULL;
    CLEANUP(manifests_free) struct manifests manifests = manifests_read(&options->files, namespace);
    struct error err;

    complain_of_each(manifests.problems);
    if (manifests.unsound)
        return EXIT_FAILED;
    if (options->files.count && !json_object_size(manifests.objects) && !json_array_size(manifests.others) &&
        !json_array_size(manifests.rendered)) {
        terminal_complain(COMMAND, "the files given with -f hold no manifest");
        return EXIT_FAILED;
    }
    json_auto_t *notes = json_array();

    if (composites_resolve(&manifests, namespace, survey, &(struct errand){ options, &manifests }, notes, &err) < 0)
        return fail(&err);
    json_auto_t *order = order_for(&manifests), *findings = run(options, order, "Reading AWS", &err);

    if (!findings)
        return fail(&err);
    json_auto_t *notices = json_array(), *reports = choice_make(findings, &manifests, options, notices);

    complain_of_each(notices);
    complain_of_each(notes);
    return show(reports, notes, options);
}

int plan_main(int argc, char **argv)
{
    struct options options;
    struct error err = { 0 };

    base_init();
    int parsed = options_parse(&options, PROGRAM_PLAN, COMMAND, summary, argc, argv, &err);

    if (parsed == 0)
        parsed = registry_select(text_or(options.kinds, "all"), &err);
    if (parsed)
        return parsed < 0 ? fail(&err) : 0;
    return options.subject ? plan_one(&options) : plan(&options);
}
