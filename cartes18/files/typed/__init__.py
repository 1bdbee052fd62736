"""Making sense of files as people type them, before the strict reader sees them."""
