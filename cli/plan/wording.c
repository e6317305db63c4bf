#include "cli/plan/wording.h"

#include "cli/shared/causes.h"
#include "cli/shared/terminal.h"

static const struct {
    const char *word, *phrase;
} reasons[] = {
    { "missing", "its resource is gone" },      { "drift", "changed in AWS" },
    { "set-up", "its set-up is not finished" }, { "owed", "a step is still owed" },
    { "twin", "a twin of its resource" },
}, effects[] = {
    { "destroys", "Destroys data" },
    { "restarts", "Restarts" },
    { "rolls", "Rolls nodes" },
    { "refused", "AWS will refuse" },
};

bool wording_is_shown(const json_t *report)
{
    return !tree_is(report, "action", "none") || tree_count(tree_get(report, "drift")) ||
           tree_count(tree_get(report, "pending")) || tree_count(tree_get(report, "harms")) ||
           tree_get(report, "unchecked");
}

/* The composite is "Kind.group/name", and its group would only be in the way. */
static void add_composed(struct buffer *title, const json_t *composed)
{
    const char *composite = tree_text(composed, "composite");

    buffer_printf(title, ", %s\"%s\" of %.*s%s", tree_true(composed, "dropped") ? "no longer rendered as " : "",
                  tree_text(composed, "as"), (int)strcspn(composite, "./"), composite, strchr(composite, '/'));
}

char *wording_title(const json_t *report)
{
    CLEANUP(buffer_free) struct buffer title = { 0 };
    AUTO_FREE char *object = terminal_object(report);

    buffer_text(&title, object);
    if (tree_text(report, "id"))
        buffer_printf(&title, " (%s)", tree_text(report, "id"));
    if (tree_text(report, "file"))
        buffer_printf(&title, " (%s:%lld)", tree_text(report, "file"), (long long)tree_int(report, "line"));
    if (tree_get(report, "composed"))
        add_composed(&title, tree_get(report, "composed"));
    if (tree_text(report, "because"))
        buffer_printf(&title, ", because of %s", tree_text(report, "because"));
    for (size_t i = 0; i < ARRAY_LEN(reasons) && !tree_text(report, "because"); i++)
        if (tree_is(report, "reason", reasons[i].word))
            buffer_printf(&title, ": %s", reasons[i].phrase);
    return terminal_safe(title.data);
}

const char *wording_effect(const json_t *harm)
{
    for (size_t i = 0; i < ARRAY_LEN(effects); i++)
        if (tree_is(harm, "effect", effects[i].word))
            return effects[i].phrase;
    return "Harms";
}

char *wording_harm(const json_t *harm)
{
    const char *field = tree_text(harm, "field");
    AUTO_FREE char *text =
        xasprintf("%s%s%s", text_or(field, ""), field ? ": " : "", text_or(tree_text(harm, "text"), ""));

    return terminal_safe(text);
}

PRINTF(3, 4) static void add(json_t *lines, enum colour colour, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    AUTO_FREE char *text = xvasprintf(format, arguments);
    va_end(arguments);
    AUTO_FREE char *safe = terminal_safe(text);

    json_array_append_new(lines, json_pack("{s:s, s:i}", "text", safe, "colour", (int)colour));
}

static void add_changes(json_t *lines, const json_t *report)
{
    json_t *change;

    TREE_EACH(change, tree_get(report, "changes")) {
        AUTO_FREE char *text = terminal_change(change, tree_is(report, "action", "create"));

        add(lines, PLAIN, "%s%s", text,
            tree_true(change, "immutable") ? "   (needs a new resource)"
            : tree_true(change, "cleared") ? "   (cleared: it left the spec)"
                                           : "");
    }
}

static void add_marked(json_t *lines, const json_t *changes, enum colour colour, const char *mark)
{
    json_t *change;

    TREE_EACH(change, changes) {
        AUTO_FREE char *text = terminal_change(change, false);

        add(lines, colour, "%s   (%s)", text, mark);
    }
}

static void add_causes(json_t *lines, const json_t *causes)
{
    json_t *cause;

    TREE_EACH(cause, causes) {
        AUTO_FREE char *text = causes_describe(cause);
        bool first = cause_index + 1 == tree_count(causes);

        add(lines, first ? RED : PLAIN, "%s: %s", first ? "First cause" : "Because", text);
    }
}

json_t *wording_details(const json_t *report, const struct action *action)
{
    json_t *lines = json_array(), *harm;

    TREE_EACH(harm, tree_get(report, "harms")) {
        AUTO_FREE char *text = wording_harm(harm);

        add(lines, RED, "!! %s: %s", wording_effect(harm), text);
    }
    if (tree_true(report, "frozen"))
        add(lines, CYAN, "Frozen: nothing is written while its ProviderConfig is paused");
    if (action->status == EXIT_CHANGES && terminal_proof(report))
        add(lines, PLAIN, "Proof: %s", terminal_proof(report));
    add_changes(lines, report);
    add_marked(lines, tree_get(report, "drift"), YELLOW, "drift: it will not be corrected");
    add_marked(lines, tree_get(report, "pending"), CYAN, "pending: AWS holds it for the maintenance window");
    if (tree_text(report, "problem"))
        add(lines, RED, "%s", tree_text(report, "problem"));
    if (tree_text(report, "lastFailure"))
        add(lines, RED, "The last try failed: %s", tree_text(report, "lastFailure"));
    if (tree_text(report, "unchecked"))
        add(lines, YELLOW, "Not checked for drift: %s", tree_text(report, "unchecked"));
    if (text_equal(action->name, "wait") && tree_text(report, "waiting"))
        add(lines, PLAIN, "%s", tree_text(report, "waiting"));
    add_causes(lines, tree_get(report, "causes"));
    return lines;
}
