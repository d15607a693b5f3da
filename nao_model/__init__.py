"""What every part shares: bodies, kinematics, the field, data types and parameters."""
