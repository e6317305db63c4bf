/* harms.h - compiles what a description says will hurt: onDelete, onChange and atOnce. */
#pragma once
#include "kindc/unit.h"

/* Comes after the fields, which it checks against. */
void harms_compile(struct unit *u);
