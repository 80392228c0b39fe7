"""Files, threads and the terminal."""
