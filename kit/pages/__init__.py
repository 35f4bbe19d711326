"""The pages for adults. Each takes messages and gives HTML, and knows nothing of its host."""
