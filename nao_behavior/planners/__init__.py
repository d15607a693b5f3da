"""Decision methods that users swap in with `behavior.planner.name`. See docs/planners.md."""
