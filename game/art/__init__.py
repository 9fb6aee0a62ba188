"""How things look, as plain text: HTML, SVG and geometry, shared by the page and the build."""
