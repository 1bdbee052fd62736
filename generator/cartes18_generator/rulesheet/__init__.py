"""The rules on paper: two pages, or a leaflet."""
