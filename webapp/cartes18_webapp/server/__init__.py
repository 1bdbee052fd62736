"""All that puts the app on a network: its address, its key, its files and its process."""
