/* Specs, bindings and answers through the step function, for every kind. lifecycle.h describes the input. */
#include "tests/fuzz/lifecycle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    world_reset();
    json_auto_t *lines = input_lines(data, size);

    lifecycle_run(lines, NULL, lifecycle_plain_cloud);
    return 0;
}
