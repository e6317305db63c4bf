#include "executor/paging.h"

#include "common/text.h"
#include "common/tree.h"
#include "executor/protocol.h"

static void gather(struct pages *pages, const char *path, const json_t *page)
{
    json_auto_t *list = json_incref(tree_get(page, path));
    json_t *item;

    /* A list that no page has stays missing: the planner must not take that for an empty one. */
    if (list && (page == pages->tree || !tree_get(pages->tree, path)))
        tree_put(pages->tree, path, json_array());
    TREE_EACH(item, list)
        json_array_append(tree_get(pages->tree, path), item);
}

static int follow(struct pages *pages, json_t *call, const char *token, struct error *err)
{
    bool in_query = protocol_is_rest(protocol_of(call)) && tree_is(call, "method", "GET");
    AUTO_FREE char *path = xasprintf("%s.%s", in_query ? "query" : "params", tree_text(call, "paging.in"));

    if (!pages->tokens)
        pages->tokens = json_object();
    if (json_object_get(pages->tokens, token))
        return error_set(err, ERR_INVALID, "it repeats a page token");
    if (json_object_size(pages->tokens) + 1 >= MAX_PAGES)
        return error_set(err, ERR_INVALID, "it has more than %d pages", MAX_PAGES);
    json_object_set_new(pages->tokens, token, json_true());
    tree_put_text(call, path, token);
    return 1;
}

int pages_add(struct pages *pages, json_t *call, json_t *page, struct error *err)
{
    const char *list = tree_text(call, "paging.list"), *out = tree_text(call, "paging.out");

    if (!pages->tree)
        pages->tree = json_incref(page);
    if (!text_empty(list))
        gather(pages, list, page);
    if (text_empty(out))
        return 0;
    json_auto_t *token = json_incref(tree_get(page, out));

    tree_put(page, out, NULL);
    if (tree_is_zero(token))
        return 0;
    if (!json_is_string(token) || text_empty(list) || text_empty(tree_text(call, "paging.in")))
        return error_set(err, ERR_INVALID, "it has a further page that cannot be asked for");
    return follow(pages, call, json_string_value(token), err);
}

void pages_free(struct pages *pages)
{
    json_decref(TAKE(pages->tree));
    json_decref(TAKE(pages->tokens));
}
