"""The half of the benchmark that runs inside an export."""
