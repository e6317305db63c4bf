/* A message from a change queue, and the annotation that names the queue. */
#include "common/util/queue_address.h"
#include "common/util/text.h"
#include "planner/changes/name_index.h"
#include "tests/fuzz/world.h"

static void count(void *context, UNUSED void *owner)
{
    ++*(int *)context;
}

/* Whatever an event says, it finds an owner once, and only by the owner's names. */
static void search(const struct event *event)
{
    CLEANUP(names_free) struct names names = { .list = json_pack("[[s], [s, s]]", "orders", "sg-1", ALTERING_CALL) };
    struct name_index index = { 0 };
    struct indexed *indexed = name_index_add(&index, &names, &index);
    int found = 0;

    name_index_find(&index, event, count, &found);
    REQUIRE(found == (event_says(event, word_of("orders")) ||
                      (event_says(event, word_of("sg-1")) && event_says(event, word_of(ALTERING_CALL)))));
    name_index_remove(&index, indexed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CLEANUP(event_free) struct event event;
    CLEANUP(queue_address_free) struct queue_address address = { 0 };
    AUTO_FREE char *text = xstrndup((const char *)data, size), *short_name = words_short_name(text);
    struct error err;

    world_reset();
    event_read(&event, (const char *)data, size);
    json_auto_t *principal = json_string(text_or(event.principal, ""));

    REQUIRE(principal && (event.sort == EVENT_CHANGE) == (event.count > 0));
    search(&event);
    REQUIRE(strlen(short_name) <= size);
    if (queue_address_read(&address, text, &err) == 0)
        REQUIRE(strspn(address.region, "abcdefghijklmnopqrstuvwxyz0123456789-") == strlen(address.region));
    return 0;
}
