"""First steps: the garage, its activities, and the ladder of numbers that they climb."""
