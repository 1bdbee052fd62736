"""The page's handlers, a module for each job. Each lists its own in `ROUTES`."""
