"""The pages that children use."""
