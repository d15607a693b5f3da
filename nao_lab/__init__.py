"""Learning and benchmarks."""
