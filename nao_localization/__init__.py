"""Where we are, where the ball is, and where everyone else is."""
