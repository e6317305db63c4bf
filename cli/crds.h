/* crds.h - `trimtab crds`, which prints the CustomResourceDefinitions. */
#pragma once

int crds_main(int argc, char **argv);
