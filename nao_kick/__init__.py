"""Kicks: the approach to the ball, and the swing."""
