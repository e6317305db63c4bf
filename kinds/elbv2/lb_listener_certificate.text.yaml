listenerArn: The listener.
certificateArn: The certificate, in ACM or IAM. A client gets it by asking for one of its names.
