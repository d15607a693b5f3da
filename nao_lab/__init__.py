"""Players without ROS, and what uses them: learning, benchmarks and tournaments."""
