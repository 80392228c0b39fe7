"""What the location model and the simple linear model share."""
