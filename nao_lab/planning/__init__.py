"""Training and measuring the planners, in small games. See docs/learning.md."""
