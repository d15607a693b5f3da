"""Gaits: from a wanted velocity to joint targets."""
