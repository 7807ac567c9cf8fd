"""Sets that are read and drawn again as they are saved."""
