"""API Gateway's REST APIs, after AWS's reference, its table of patch operations, and replies recorded from AWS.

Each emulator lacks half of the updates, so the front keeps these resources itself.
"""
