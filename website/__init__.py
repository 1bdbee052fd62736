"""The page of `webapp` as a folder of static files, with the engine running in the browser."""
