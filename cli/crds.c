#include "cli/crds.h"

#include "cli/yaml.h"
#include "common/kinds/crd.h"

int crds_print(struct buffer *out, struct error *err)
{
    for (size_t i = 0; i < registry_count(); i++) {
        json_auto_t *crd = crd_build(registry_at(i));

        if (yaml_write(out, crd, err) < 0)
            return error_wrap(err, "%s", registry_at(i)->id);
    }
    return 0;
}
