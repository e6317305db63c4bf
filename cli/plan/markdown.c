#include "cli/plan/markdown.h"

#include "cli/plan/wording.h"
#include "cli/shared/terminal.h"

/* Where the harms, the notes and the objects must each have ended. */
enum { HARMS_END = MARKDOWN_LIMIT / 4, NOTES_END = MARKDOWN_LIMIT / 3, OBJECTS_END = MARKDOWN_LIMIT - 400 };
/* Parsers look only so far for the backticks that close a code span: cmark-gfm for 80. */
enum { LONGEST_RUN = 16 };

/* What a reviewer must not miss comes first, and so is the last to be cut. */
static const char *const urgency[] = { "delete", "replace", "blocked", "unevaluated", "update",
                                       "create", "release", "wait",    "paused",      "none" };

struct comment {
    struct buffer text;
    size_t harms, notes, objects, details; /* how many were left out */
};

/* @text is safe and so one line. A span ends only at a run of backticks as long as that which opened it. */
static void add_span(struct buffer *out, const char *text)
{
    CLEANUP(buffer_free) struct buffer inner = { 0 };
    int run = 0, longest = 0;

    for (const char *at = text; *at; at++) {
        run = *at == '`' ? run + 1 : 0;
        if (run > LONGEST_RUN)
            buffer_text(&inner, "\\u0060");
        else
            buffer_add(&inner, at, 1);
        longest = (int)min64(max64(longest, run), LONGEST_RUN);
    }
    char fence[LONGEST_RUN + 2] = "";
    const char *pad = longest ? " " : "";

    memset(fence, '`', (size_t)longest + 1);
    buffer_printf(out, "%s%s%s%s%s", fence, pad, text_or(inner.data, " "), pad, fence);
}

static bool add_if_room(struct comment *c, const struct buffer *piece, size_t end)
{
    bool fits = c->text.length + piece->length <= end;

    if (fits)
        buffer_add(&c->text, piece->data, piece->length);
    return fits;
}

static void add_harms(struct comment *c, const json_t *reports)
{
    const char *opening = "\n> [!CAUTION]\n";
    json_t *report, *harm;

    TREE_EACH(report, reports) {
        TREE_EACH(harm, tree_get(report, "harms")) {
            CLEANUP(buffer_free) struct buffer line = { 0 };
            AUTO_FREE char *object = terminal_object(report), *safe = terminal_safe(object);
            AUTO_FREE char *text = wording_harm(harm);

            buffer_printf(&line, "%s> - **%s:** ", opening, wording_effect(harm));
            add_span(&line, safe);
            buffer_text(&line, ": ");
            add_span(&line, text);
            buffer_text(&line, "\n");
            if (add_if_room(c, &line, HARMS_END))
                opening = "";
            else
                c->harms++;
        }
    }
}

static void add_notes(struct comment *c, const json_t *notes)
{
    json_t *note;

    TREE_EACH(note, notes) {
        CLEANUP(buffer_free) struct buffer line = { 0 };
        AUTO_FREE char *safe = terminal_safe(json_string_value(note));

        buffer_text(&line, "\n**Note:** ");
        add_span(&line, safe);
        buffer_text(&line, "\n");
        c->notes += !add_if_room(c, &line, NOTES_END);
    }
}

/* A new { title, details } of whole lines for a code block. Each starts with a sign or with six spaces, so none can
 * close the block. */
static json_t *entry_of(const json_t *report, const struct action *action)
{
    CLEANUP(buffer_free) struct buffer details = { 0 };
    json_auto_t *lines = wording_details(report, action);
    AUTO_FREE char *title = wording_title(report);
    json_t *line;

    TREE_EACH(line, lines)
        buffer_printf(&details, "%s     %s\n", tree_int(line, "colour") == RED ? "!" : " ", tree_text(line, "text"));
    return json_pack("{s:o, s:s}", "title",
                     tree_sprintf("%s %s %s\n", action->sign, text_or(action->shown, action->name), title), "details",
                     text_or(details.data, ""));
}

static json_t *entries_of(const json_t *reports)
{
    json_t *entries = json_array(), *report;

    for (size_t i = 0; i < ARRAY_LEN(urgency); i++) {
        const struct action *action = actions;

        while (!text_equal(action->name, urgency[i]))
            action++;
        TREE_EACH(report, reports)
            if (tree_is(report, "action", action->name) && wording_is_shown(report))
                json_array_append_new(entries, entry_of(report, action));
    }
    return entries;
}

/* Titles get room before any details do. */
static void add_objects(struct comment *c, const json_t *reports)
{
    json_auto_t *entries = entries_of(reports);
    size_t room = OBJECTS_END - c->text.length, titled = 0;

    for (; titled < json_array_size(entries); titled++) {
        size_t length = strlen(tree_text(json_array_get(entries, titled), "title"));

        if (length > room)
            break;
        room -= length;
    }
    c->objects = json_array_size(entries) - titled;
    if (!titled)
        return;
    buffer_text(&c->text, "\n```diff\n");
    for (size_t i = 0; i < titled; i++) {
        const char *details = tree_text(json_array_get(entries, i), "details");

        buffer_text(&c->text, tree_text(json_array_get(entries, i), "title"));
        if (strlen(details) > room) {
            c->details++;
            continue;
        }
        room -= strlen(details);
        buffer_text(&c->text, details);
    }
    buffer_text(&c->text, "```\n");
}

static void add_cuts(struct comment *c)
{
    const struct {
        size_t count;
        const char *what;
    } cuts[] = {
        { c->objects, "objects" },
        { c->details, "objects' details" },
        { c->harms, "harms in the list above" },
        { c->notes, "notes" },
    };
    bool any = false;

    for (size_t i = 0; i < ARRAY_LEN(cuts); i++) {
        if (!cuts[i].count)
            continue;
        buffer_printf(&c->text, "%s%s (%zu)", any ? ", " : "\n**Cut to fit a comment.** Left out: ", cuts[i].what,
                      cuts[i].count);
        any = true;
    }
    if (any)
        buffer_text(&c->text, ". The heading counts everything, and `-o text` shows it.\n");
}

char *markdown_comment(const json_t *reports, const json_t *notes, enum plan_status status)
{
    AUTO_FREE char *sentence = tally_sentence(reports, status);
    struct comment c = { 0 };

    buffer_printf(&c.text, "### %s\n", sentence);
    add_harms(&c, reports);
    add_notes(&c, notes);
    add_objects(&c, reports);
    add_cuts(&c);
    return buffer_take(&c.text);
}
