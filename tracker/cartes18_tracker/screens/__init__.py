"""One module for each screen. Those made of stock widgets are imported on first use."""
