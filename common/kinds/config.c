#include "common/kinds/config.h"

const struct field upbound_config_fields[] = {
    { 0 },
};
