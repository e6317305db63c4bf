apiVersion: mq.aws.upbound.io/v1beta1
kind: Configuration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    engineType: ActiveMQ
    engineVersion: "5.18"
    data: <broker xmlns="http://activemq.apache.org/schema/core"/>
---
changes:
  - data: <broker xmlns="http://activemq.apache.org/schema/core" schedulerSupport="true"/>
  - description: With a scheduler
drifts:
  - data: <broker xmlns="http://activemq.apache.org/schema/core" advisorySupport="false"/>
immutable: { name: other }
skip:
  namesake: Two can exist side by side
