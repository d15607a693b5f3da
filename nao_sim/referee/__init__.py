"""The rules of rcssserver3d 0.7.3. `core.step_referee` applies them after each step."""
