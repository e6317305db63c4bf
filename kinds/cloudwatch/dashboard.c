#include "kinds/cloudwatch/hooks.h"

enum { USUAL_SIZE = 6 };

/* A default that is spelled out, as the console does on saving, means nothing. */
json_t *cloudwatch_normal_dashboard(json_t *value)
{
    json_t *body = tree_load(json_string_value(value)), *widget;

    if (tree_is(body, "periodOverride", "auto"))
        json_object_del(body, "periodOverride");
    TREE_EACH(widget, tree_get(body, "widgets")) {
        json_t *properties = tree_is(widget, "type", "metric") ? tree_get(widget, "properties") : NULL;

        if (tree_int(widget, "width") == USUAL_SIZE)
            json_object_del(widget, "width");
        if (tree_int(widget, "height") == USUAL_SIZE)
            json_object_del(widget, "height");
        if (tree_is(properties, "view", "timeSeries"))
            json_object_del(properties, "view");
        if (json_is_false(tree_get(properties, "stacked")))
            json_object_del(properties, "stacked");
    }
    return body ? body : json_incref(value);
}
