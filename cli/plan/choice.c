#include "cli/plan/choice.h"

#include "cli/plan/foreign.h"
#include "cli/shared/causes.h"
#include "cli/shared/terminal.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"

/* The object whose new resource changes one of @report's values, as new text, or NULL. */
static char *dragged_by(const json_t *report)
{
    AUTO_FREE char *text = tree_dump(tree_get(report, "changes"));
    const char *mark = tree_get(report, "id") ? strstr(text, UNKNOWN_MARK) : NULL;

    return mark ? xstrndup(mark + strlen(UNKNOWN_MARK), strcspn(mark + strlen(UNKNOWN_MARK), " ")) : NULL;
}

/* A new array of the reports to show. @chosen is NULL for all. */
static json_t *choose(const json_t *reports, const json_t *chosen)
{
    json_t *kept = json_array(), *report;

    TREE_EACH(report, reports) {
        AUTO_FREE char *cause = dragged_by(report);

        tree_put_text(report, "because", cause);
        json_object_del(report, "ready");
        if (!chosen || cause ||
            json_object_get(json_object_get(chosen, tree_text(report, "kind")), tree_text(report, "name")))
            json_array_append(kept, report);
    }
    return kept;
}

static void add_unevaluated(json_t *reports, const json_t *entry, const char *problem)
{
    json_array_append_new(reports, json_pack("{s:O, s:O, s:s, s:O, s:O, s:s, s:O*}", "kind", tree_get(entry, "kind"),
                                             "name", tree_get(entry, "name"), "action", "unevaluated", "file",
                                             tree_get(entry, "file"), "line", tree_get(entry, "line"), "problem",
                                             problem, "composed", tree_get(entry, "composed")));
}

/* Every managed resource in the files gets a report, if need be one that says why it has no other. An object without a
 * finalizer goes before any provider sees it. */
static void add_managed(json_t *reports, const json_t *managed, const struct options *options)
{
    json_auto_t *reported = json_object();
    json_t *item;

    TREE_EACH(item, reports) {
        AUTO_FREE char *key = xasprintf("%s/%s", tree_text(item, "kind"), tree_text(item, "name"));

        json_object_set(reported, key, item);
    }
    TREE_EACH(item, managed) {
        AUTO_FREE char *key = xasprintf("%s/%s", tree_text(item, "kind"), tree_text(item, "name"));

        if (json_object_get(reported, key))
            tree_put(json_object_get(reported, key), "composed", json_incref(tree_get(item, "composed")));
        else if (tree_true(item, "vanishes"))
            json_array_append_new(reports, json_pack("{s:O, s:O, s:s, s:O}", "kind", tree_get(item, "kind"), "name",
                                                     tree_get(item, "name"), "action", "release", "composed",
                                                     tree_get(item, "composed")));
        else
            add_unevaluated(reports, item,
                            !registry_find(tree_text(item, "kind"))->chosen ? "--kinds leaves this kind out"
                            : options->label_selector                       ? "--label-selector leaves this object out"
                                                                            : "the planner came to no decision");
    }
}

static void add_foreign(json_t *reports, const json_t *others, const json_t *served, json_t *notices)
{
    json_auto_t *passed = json_object();
    const char *kind;
    json_t *other;

    TREE_EACH(other, others) {
        if (tree_true(other, "evaluated"))
            continue;
        AUTO_FREE char *concern = foreign_concern(other, others, served);

        if (concern)
            add_unevaluated(reports, other, concern);
        else
            json_object_set_new(passed, tree_text(other, "manifest.kind"), json_true());
    }
    json_object_foreach(passed, kind, other)
        json_array_append_new(notices, tree_sprintf("left out the kind %s, which is not trimtab's", kind));
}

json_t *choice_make(const json_t *findings, const struct manifests *manifests, const struct options *options,
                    json_t *notices)
{
    causes_attach(tree_get(findings, "objects"));
    json_auto_t *reports = choose(tree_get(findings, "objects"), options->files.count ? manifests->objects : NULL);
    json_t *entry;

    add_managed(reports, manifests->managed, options);
    TREE_EACH(entry, manifests->unmatched)
        add_unevaluated(reports, entry, tree_text(entry, "problem"));
    add_foreign(reports, manifests->others, tree_get(findings, "survey.categories"), notices);
    return terminal_sorted(reports);
}
