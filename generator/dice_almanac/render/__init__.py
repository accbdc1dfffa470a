"""From the model to pages, sheets, data files and the terminal."""
