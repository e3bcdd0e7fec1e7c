"""The local network: addresses, links and room codes, and finding games by multicast DNS."""
