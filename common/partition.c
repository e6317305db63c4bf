#include "common/partition.h"

#include "common/text.h"

static const struct partition commercial = { "aws", "", "amazonaws.com", "amazonaws.com", "us-east-1" };
static const struct partition others[] = {
    { "aws-cn", "cn-", "amazonaws.com.cn", "cn-north-1.amazonaws.com.cn", "cn-north-1" },
    { "aws-us-gov", "us-gov-", "amazonaws.com", "us-gov.amazonaws.com", "us-gov-west-1" },
    { "aws-eusc", "eusc-", "amazonaws.eu", "eusc-de-east-1.amazonaws.eu", "eusc-de-east-1" },
};

const struct partition *partition_of(const char *region)
{
    for (size_t i = 0; i < ARRAY_LEN(others); i++)
        if (text_starts(region, others[i].region_prefix))
            return &others[i];
    return &commercial;
}

const struct partition *partition_named(const char *id)
{
    for (size_t i = 0; i < ARRAY_LEN(others); i++)
        if (text_equal(id, others[i].id))
            return &others[i];
    return &commercial;
}
