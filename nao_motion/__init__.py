"""The owner of the joints: falls, get-ups, dives and gaze."""
