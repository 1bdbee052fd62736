"""What `make site` does."""
