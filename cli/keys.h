/* keys.h - `trimtab keys`, which makes a CURVE key pair. */
#pragma once

int keys_main(int argc, char **argv);
