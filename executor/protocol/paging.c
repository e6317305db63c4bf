#include "executor/protocol/paging.h"

#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/protocol/protocol.h"

/* In XML, a list whose items have a name of their own is, when empty, an element with nothing in it. */
static void open_empty_list(const char *path, json_t *page)
{
    const char *dot = strrchr(path, '.');
    AUTO_FREE char *outer = dot ? xstrndup(path, (size_t)(dot - path)) : NULL;
    AUTO_FREE char *text = outer ? text_trim(tree_text(page, outer)) : NULL;

    if (text_equal(text, ""))
        tree_put(page, outer, json_pack("{s:[]}", dot + 1));
}

static void gather(struct pages *pages, const char *path, json_t *page)
{
    open_empty_list(path, page);
    json_auto_t *list = json_incref(tree_get(page, path));
    json_t *item;

    /* A list that no page has stays missing: the planner must not take that for an empty one. */
    if (list && (page == pages->tree || !tree_get(pages->tree, path)))
        tree_put(pages->tree, path, json_array());
    TREE_EACH(item, list)
        json_array_append(tree_get(pages->tree, path), item);
}

/* A token may have several parts, each with a parameter of its own. Null stands for one that the page lacks. */
static int follow(struct pages *pages, json_t *call, const json_t *parts, struct error *err)
{
    bool in_query = protocol_is_rest(protocol_of(call)) && tree_is(call, "method", "GET");
    json_auto_t *names = tree_split(tree_text(call, "paging.in"), " ");
    AUTO_FREE char *token = tree_dump(parts);
    json_t *name;

    if (!pages->tokens)
        pages->tokens = json_object();
    if (json_object_get(pages->tokens, token))
        return error_set(err, ERR_INVALID, "it repeats a page token");
    if (json_object_size(pages->tokens) + 1 >= MAX_PAGES)
        return error_set(err, ERR_INVALID, "it has more than %d pages", MAX_PAGES);
    json_object_set_new(pages->tokens, token, json_true());
    TREE_EACH(name, names) {
        AUTO_FREE char *path = xasprintf("%s.%s", in_query ? "query" : "params", json_string_value(name));

        tree_put_text(call, path, json_string_value(json_array_get(parts, name_index)));
    }
    return 1;
}

/* A new array of the parts of the page's token, which leave the page. */
static json_t *take_token(const json_t *call, json_t *page)
{
    json_auto_t *paths = tree_split(tree_text(call, "paging.out"), " ");
    json_t *parts = json_array(), *path;

    TREE_EACH(path, paths) {
        json_t *part = tree_get(page, json_string_value(path));

        json_array_append(parts, part ? part : json_null());
        tree_put(page, json_string_value(path), NULL);
    }
    return parts;
}

/* Some listings only say that there is more, which starts after the page's last value. */
static json_t *last_value(const json_t *call, json_t *page)
{
    json_auto_t *values = tree_collect(page, text_or(tree_text(call, "paging.out"), ""));

    return json_pack("[O?]", json_array_get(values, json_array_size(values) - 1));
}

int pages_add(struct pages *pages, json_t *call, json_t *page, struct error *err)
{
    const char *flag = tree_text(call, "paging.more");
    json_auto_t *lists = tree_split(tree_text(call, "paging.list"), " ");
    json_auto_t *parts = flag ? last_value(call, page) : take_token(call, page);
    json_t *list;

    if (!pages->tree)
        pages->tree = json_incref(page);
    TREE_EACH(list, lists)
        gather(pages, json_string_value(list), page);
    if (tree_is_zero(flag ? tree_get(page, flag) : tree_get(parts, "0")))
        return 0;
    if (!tree_text(parts, "0") || !json_array_size(lists) || text_empty(tree_text(call, "paging.in")))
        return error_set(err, ERR_INVALID, "it has a further page that cannot be asked for");
    return follow(pages, call, parts, err);
}

void pages_free(struct pages *pages)
{
    json_decref(TAKE(pages->tree));
    json_decref(TAKE(pages->tokens));
}
