"""Shapes, colours and text in a PDF or an SVG, in millimetres from its top left corner."""
