"""What `feltwise self-test` tries. A check returns what it found, or raises."""
