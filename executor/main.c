#include "executor/executor.h"

int main(int argc, char **argv)
{
    return stage_main(&executor_stage, argc, argv);
}
