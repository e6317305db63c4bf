/* composition.h - the names by which `trimtab plan` and the planner know composed resources. */
#pragma once

/* Crossplane's name for a resource within its Composition. */
#define ANNOTATION_RESOURCE_NAME "crossplane.io/composition-resource-name"
/* In a plan, this begins the part of an object's name that Crossplane has yet to make up. */
#define NEW_NAME_MARK "(new:"
