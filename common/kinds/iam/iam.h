/* iam.h - what IAM's kinds share. */
#pragma once
#include "common/kinds/shared.h"

extern const struct service aws_iam;
