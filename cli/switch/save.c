#include "cli/switch/save.h"

#include "cli/shared/yaml.h"
#include "common/util/file.h"
#include "common/util/tree.h"

#include <errno.h>
#include <unistd.h>

static char *link_anew(const char *draft, const char *folder, const char *service, struct error *err)
{
    for (int number = 1;; number++) {
        AUTO_FREE char *path = xasprintf("%s/trimtab-switch-%s-%d.yaml", folder, service, number);

        if (link(draft, path) == 0)
            return TAKE(path);
        if (errno != EEXIST) {
            error_format(err, ERR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
            return NULL;
        }
    }
}

char *save_objects(const char *folder, const char *service, const json_t *objects, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };
    AUTO_FREE char *random = text_random(8);
    AUTO_FREE char *draft = xasprintf("%s/.trimtab-switch-%s", folder, random);
    json_t *object;

    TREE_EACH(object, objects)
        if (yaml_write(&text, object, err) < 0)
            return NULL;
    if (file_replace(draft, text_or(text.data, ""), err) < 0)
        return NULL;
    char *path = link_anew(draft, folder, service, err);

    unlink(draft);
    return path;
}
