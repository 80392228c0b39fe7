"""The engines that work out means, variances and probabilities, and the operators built on them."""
