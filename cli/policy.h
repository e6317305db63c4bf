/* policy.h - `trimtab policy`: the IAM policy that the selected kinds need, from their tables. */
#pragma once

int policy_main(int argc, char **argv);
