"""Elastic Load Balancing, one module for each kind. Importing them registers their hooks.

These kinds are kept in the front and never reach moto, whose creates, attributes and targets all differ from AWS's.
"""

from rig.front.elbv2 import attributes, listener, load_balancer, store, target_group

__all__ = ["attributes", "listener", "load_balancer", "store", "target_group"]
