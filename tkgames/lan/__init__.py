"""Finding hosts, this computer's addresses, and HTTP for browsers."""
