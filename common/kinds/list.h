/* list.h - every kind table, service by service. Define KIND before including it. */
#include "common/kinds/ec2/list.h"

#include "common/kinds/elbv2/list.h"

#include "common/kinds/iam/list.h"

#include "common/kinds/eks/list.h"

#include "common/kinds/rds/list.h"

#include "common/kinds/s3/list.h"

#include "common/kinds/s3control/list.h"

#include "common/kinds/kms/list.h"

#include "common/kinds/sqs/list.h"

#include "common/kinds/sns/list.h"

#include "common/kinds/dynamodb/list.h"

#include "common/kinds/elasticache/list.h"

#include "common/kinds/secretsmanager/list.h"

#include "common/kinds/route53/list.h"

#include "common/kinds/ecr/list.h"

#include "common/kinds/cloudwatchlogs/list.h"
