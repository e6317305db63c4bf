#include "common/engine/harm.h"

#include "common/engine/condition.h"
#include "common/engine/diff.h"
#include "common/engine/rules.h"
#include "common/engine/template.h"

enum { LONGEST_SENTENCE = 500 };

const char *const harm_words[] = {
    [HARM_DESTROYS] = "destroys", [HARM_RESTARTS] = "restarts", [HARM_ROLLS] = "rolls", [HARM_REFUSED] = "refused"
};

bool harm_comes_at_once(const struct scope *s)
{
    return s->kind->at_once && condition_holds(s->kind->at_once, s);
}

static const char *timing(const struct harm *harm, const struct scope *s)
{
    if (!harm->window)
        return "";
    return harm_comes_at_once(s) ? ", at once" : ", in the next maintenance window";
}

static void tell(json_t *harms, const struct harm *harm, const char *path, const struct scope *s)
{
    if (!condition_holds(harm->condition, s) || (harm->when && !harm->when(s)))
        return;
    json_auto_t *filled = template_value(harm->text, s);
    AUTO_FREE char *blotted = text_blot(text_or(json_string_value(filled), harm->text));
    AUTO_FREE char *sentence = text_valid(blotted, LONGEST_SENTENCE);

    json_array_append_new(harms, json_pack("{s:s, s:s*, s:s++}", "effect", harm_words[harm->effect], "field", path,
                                           "text", sentence, timing(harm, s), "."));
}

static void tell_of_each(json_t *harms, const struct harm *harm, const struct change *change, const struct scope *s)
{
    json_auto_t *items = template_collect(harm->each, s), *names = template_names(s, "item", NULL);
    struct scope inner = *s;
    json_t *item;

    inner.names = names;
    TREE_EACH(item, items) {
        json_object_set_new(names, "item", diff_redact(change->field, item));
        tell(harms, harm, change->path, &inner);
    }
}

void harm_of_delete(json_t *harms, const struct scope *s)
{
    for (const struct harm *harm = s->kind->on_delete; harm && harm->effect; harm++)
        tell(harms, harm, NULL, s);
}

/* Whether @path, or a block that it is in, is among @fields. */
static bool is_among(const char *path, const char *fields)
{
    const char *dot = strrchr(path, '.');
    AUTO_FREE char *outer = dot ? xstrndup(path, (size_t)(dot - path)) : NULL;

    return text_among(path, fields) || (outer && is_among(outer, fields));
}

void harm_of_change(json_t *harms, const struct change *change, const struct scope *s)
{
    json_auto_t *names = NULL;
    struct scope inner = *s;

    for (const struct harm *harm = s->kind->on_change; harm && harm->effect; harm++) {
        if (harm->fields && !is_among(change->path, harm->fields))
            continue;
        if (!names)
            inner.names = names = rules_change_names(s, change);
        if (harm->each)
            tell_of_each(harms, harm, change, &inner);
        else
            tell(harms, harm, change->path, &inner);
    }
}
