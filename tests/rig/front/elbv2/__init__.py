"""Elastic Load Balancing, one module for each kind.

These kinds are kept in the front and never reach moto, whose creates, attributes and targets all differ from AWS's.
"""
