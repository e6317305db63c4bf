apiVersion: v2
name: trimtab
description: An AWS provider for Crossplane
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
