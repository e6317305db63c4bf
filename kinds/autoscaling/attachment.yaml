kind: Attachment
about: Registers a group's instances with a target group or a classic load balancer. The external name is GROUP/TARGET.
like: association
identity: { derive: attachment_id, parse: parse_attachment_id }
this: { AutoScalingGroupName: "{key.autoscalingGroupName}", TargetGroupARNs.0: "{key.lbTargetGroupArn?}",
    LoadBalancerNames.0: "{key.elb?}" }
create: { call: AttachLoadBalancerTargetGroups, by: attach_by }
calls: { AttachLoadBalancers: {} }
read: { call: DescribeAutoScalingGroups, batch: AutoScalingGroupNames, most: 50, value: "{key.autoscalingGroupName}",
    match: AutoScalingGroupName,
    where: "item.TargetGroupARNs = {key.lbTargetGroupArn} or item.LoadBalancerNames = {key.elb}" }
import: { call: DescribeAutoScalingGroups, add: list_attachments }
beforeDelete: { if: key.elb, call: DetachLoadBalancers }
delete: DetachLoadBalancerTargetGroups
older: { albTargetGroupArn: lbTargetGroupArn, albTargetGroupArnRef: lbTargetGroupArnRef,
    albTargetGroupArnSelector: lbTargetGroupArnSelector }
key: [autoscalingGroupName, elb, lbTargetGroupArn]
oneOf: { target: [elb, lbTargetGroupArn] }
unset: { clear: [elb, lbTargetGroupArn] }
fields:
  v1beta1.albTargetGroupArn: { ref: LBTargetGroup.elbv2.aws.upbound.io }
  elb: { text: "{key.elb?}", send: null }
  lbTargetGroupArn: { text: "{key.lbTargetGroupArn?}", send: null }
