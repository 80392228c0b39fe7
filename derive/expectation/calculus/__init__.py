"""The engine for derivatives and limits, and the closing of written integrals and series."""
