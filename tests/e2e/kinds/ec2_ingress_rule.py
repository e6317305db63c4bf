from e2e.kinds._ec2_rule import rule_entry

KIND = "SecurityGroupIngressRule.ec2.aws.upbound.io"


def entry(aws):
    return rule_entry(aws, "Ingress")
