"""Support for comparing today's code with the release, using only what its users can reach."""
