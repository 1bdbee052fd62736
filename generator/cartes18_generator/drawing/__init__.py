"""Shapes, colours and text on a PDF page, in millimetres from its top left corner."""
