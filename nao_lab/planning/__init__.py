"""Training and measuring the planners, in small games. See docs/planners.md."""
