"""Decisions: roles, formations, restarts and the goalie."""
