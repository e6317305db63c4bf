name: Its name, which need not be unique.
engineType: ActiveMQ or RabbitMQ.
engineVersion: The version that it is written for.
authenticationStrategy: simple or ldap.
data: The settings. ActiveMQ's are XML, which is compared whatever its layout.
description: A note on the latest revision.
skipDestroy: Deleting the object leaves the configuration in AWS.
