iamRole: The name of the role that the machines get.
name: The name under which they are listed.
description: A note for people.
registrationLimit: How many may register. The default is 1.
expirationDate: Until when they may, in RFC 3339. The default is a day on, and the most 30 days.
tags: Tags for the activation and its machines. They cannot be changed.
activationCode: Always empty. The code is the connection Secret's activation_code.
expired: Whether that time has passed.
registrationCount: How many machines have registered.
