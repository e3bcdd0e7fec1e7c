"""Makes the weights of the networks in the engine. README.md gives the commands and their cost."""
