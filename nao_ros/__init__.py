"""What the six nodes share: topics, conversions, lockstep and ROS parameters."""
