#include "watcher/outbox.h"

#include "common/text.h"
#include "common/tree.h"

struct letter {
    const char *type;
    char *body;
};

static void letter_free(void *value)
{
    struct letter *letter = value;

    free(letter->body);
    free(letter);
}

void outbox_put(struct outbox *outbox, const char *topic, const char *key, const char *type, json_t *body)
{
    if (outbox_is_empty(outbox) && link_writable(outbox->peer)) {
        link_send(outbox->peer, type, body);
        return;
    }
    AUTO_FREE char *place = xasprintf("%s/%s", topic, key);
    struct letter *letter = map_get(&outbox->waiting, place);

    if (!letter) {
        letter = xalloc(sizeof(*letter));
        map_put(&outbox->waiting, place, letter);
    }
    free(letter->body);
    *letter = (struct letter){ .type = type, .body = tree_dump(body) };
    json_decref(body);
}

void outbox_drop(struct outbox *outbox, const char *topic)
{
    AUTO_FREE char *prefix = xasprintf("%s/", topic);
    struct letter *letter;

    MAP_EACH(letter, &outbox->waiting)
        if (text_starts(letter_cursor.key, prefix))
            letter_free(map_remove(&outbox->waiting, letter_cursor.key));
}

void outbox_flush(struct outbox *outbox)
{
    for (struct letter *letter; link_writable(outbox->peer) && (letter = map_shift(&outbox->waiting));) {
        link_send(outbox->peer, letter->type, tree_load(letter->body));
        letter_free(letter);
    }
}

bool outbox_is_empty(const struct outbox *outbox)
{
    return map_size(&outbox->waiting) == 0;
}

void outbox_clear(struct outbox *outbox)
{
    map_clear(&outbox->waiting, letter_free);
}
