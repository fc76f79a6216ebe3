"""What is stored, as plain values for rows and JSON."""
