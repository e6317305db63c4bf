/* switch.h - `trimtab switch`: what taking over from upstream's packages would do, and the move of one, either way. */
#pragma once

int switch_main(int argc, char **argv);
