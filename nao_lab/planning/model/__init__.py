"""The skill-level model: real behavior, in bodies that are points and carry out its requests."""
