"""Decision methods that users swap in with `behavior.planner.name`. See docs/methods.md."""
