"""Normal forms and signs. Nothing here knows probability."""
