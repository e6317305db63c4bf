/* A file of manifests, as `trimtab plan` reads it, and the same text as a request to the conversion webhook. */
#include "cli/plan/composites.h"
#include "cli/plan/foreign.h"
#include "cli/shared/terminal.h"
#include "tests/fuzz/world.h"
#include "watcher/crds/convert.h"

/* The cluster has the resources of the first half of the file. */
static json_t *survey(const void *context, UNUSED json_t *question, UNUSED struct error *err)
{
    const json_t *rendered = context;
    json_t *objects = json_array();

    for (size_t i = 0; i < json_array_size(rendered) / 2; i++)
        if (!text_empty(tree_text(json_array_get(rendered, i), "metadata.name")))
            json_array_append_new(objects, tree_copy(json_array_get(rendered, i)));
    return json_pack("{s:o}", "objects", objects);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE char *text = xstrndup((const char *)data, size);

    world_reset();
    world_file(data, size);
    CLEANUP(manifests_free) struct manifests manifests = manifests_read(&(struct words){ { "input" }, 1 }, "default");
    AUTO_FREE char *safe = terminal_safe(text);
    CLEANUP(buffer_free) struct buffer reply = { 0 };
    json_auto_t *notes = json_array();
    struct error err;
    json_t *other;

    REQUIRE(manifests.unsound ||
            composites_resolve(&manifests, "default", survey, manifests.rendered, notes, &err) == 0);
    TREE_EACH(other, manifests.others)
        free(foreign_concern(other, manifests.others, NULL));
    convert_review((const char *)data, size, &reply);
    REQUIRE(json_is_object(manifests.objects));
    REQUIRE(!strpbrk(safe, "\033\r\n") && !strstr(safe, "\xc2\x9b"));
    return 0;
}
