"""Where cards go on paper. A sheet is data, worked out before anything is drawn."""
