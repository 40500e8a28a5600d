"""Stable percentage buckets."""

import hashlib

RESOLUTION = 10_000


def bucket(flag_key, identity):
    """A number from 0 up to 100 that depends only on the flag and the identity."""
    digest = hashlib.sha256(f"{flag_key}/{identity}".encode()).digest()
    return int.from_bytes(digest[:8], "big") % RESOLUTION * 100 / RESOLUTION


def pick(weights, flag_key, identity):
    """Variants fill the line in order, so raising the first share only ever adds users to it."""
    if identity is None:
        return None
    point = bucket(flag_key, identity)
    reached = 0
    for variant, share in weights.items():
        reached += share
        if point < reached:
            return variant
    return None
