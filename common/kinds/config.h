/* config.h - the spec of each family's ProviderConfig. */
#pragma once
#include "common/kinds/kind.h"

extern const struct field upbound_config_fields[];
