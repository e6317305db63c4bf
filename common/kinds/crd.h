/* crd.h - CustomResourceDefinitions, made from the tables. */
#pragma once
#include "common/kinds/registry.h"

/* A new CRD for @type. */
json_t *crd_build(const struct api_type *type);
