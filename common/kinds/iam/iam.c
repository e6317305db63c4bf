#include "common/kinds/iam/iam.h"

const struct service aws_iam = { .name = "iam",
                                 .protocol = "query",
                                 .version = "2010-05-08",
                                 .global = true,
                                 .page_in = "Marker",
                                 .page_out = "Marker" };
