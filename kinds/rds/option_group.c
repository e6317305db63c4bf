#include "common/engine/diff.h"
#include "kinds/rds/hooks.h"

#define SETTINGS "OptionSettings.OptionSetting"
#define MASK "****"

/* Whether somebody has chosen the value. Beside a spec, only one that has a default to go back to counts. A masked one
 * never does: an imported spec would have the mask, and send it as the password. */
static bool is_chosen(const json_t *setting, const json_t *wanted)
{
    const char *value = tree_text(setting, "Value"), *usual = tree_text(setting, "DefaultValue");

    return !text_empty(value) && !text_equal(value, usual) && !text_equal(value, MASK) &&
           !tree_is(setting, "IsModifiable", "false") && (!wanted || !text_empty(usual));
}

/* AWS lists every setting that an option has. */
json_t *rds_pick_chosen_settings(json_t *item, const struct scope *s)
{
    json_t *group = tree_copy(item), *option, *setting;

    TREE_EACH(option, tree_get(group, "Options.Option")) {
        json_t *wanted = tree_find(tree_get(s->want, "option"), "optionName", tree_text(option, "OptionName"));
        json_t *chosen = json_array();

        TREE_EACH(setting, tree_get(option, SETTINGS))
            if (is_chosen(setting, wanted) ||
                tree_find(tree_get(wanted, "optionSettings"), "name", tree_text(setting, "Name")))
                json_array_append(chosen, setting);
        tree_put(option, "OptionSettings", json_pack("{s:o}", "OptionSetting", chosen));
    }
    return group;
}

/* AWS masks a password. */
bool rds_same_setting(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_is(have, "", MASK) || tree_equal(want, have);
}

/* A setting that a request leaves out may keep its value, so one that has left the spec is given its default. */
static void add_resets(json_t *wanted, const struct scope *s)
{
    json_t *option = tree_find(tree_get(s->raw, "Options.Option"), "OptionName", tree_text(wanted, "optionName"));
    json_t *setting;

    if (json_is_null(json_object_get(wanted, "optionSettings")))
        tree_put(wanted, "optionSettings", json_array());
    json_t *settings = tree_get(wanted, "optionSettings");

    TREE_EACH(setting, tree_get(option, SETTINGS))
        if (!tree_find(settings, "name", tree_text(setting, "Name")))
            json_array_append_new(settings, json_pack("{s:O*, s:O*}", "name", tree_get(setting, "Name"), "value",
                                                      tree_get(setting, "DefaultValue")));
}

/* Options may need or exclude each other, so one call makes every change. */
int rds_plan_options(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *included = tree_copy(missing), *removed = json_array();
    json_t *params = json_object(), *option;

    TREE_EACH(option, included)
        add_resets(option, s);
    TREE_EACH(option, change->have)
        if (!tree_find(change->want, "optionName", tree_text(option, "optionName")))
            json_array_append(removed, tree_get(option, "optionName"));
    if (json_array_size(included))
        tree_put(params, change->field->param, call_encode(change->field, included, s));
    if (json_array_size(removed))
        tree_put(params, "OptionsToRemove", TAKE(removed));
    return call_plan(&change->update->op, params, s, call, err);
}
