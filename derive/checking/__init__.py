"""The parts of `derive.verify`: a claim's domain, proofs, counterexamples, repairs and reports."""
