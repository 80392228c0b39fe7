"""The jobs that users ask for: risks, values, optima and verdicts."""
