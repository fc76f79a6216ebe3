"""What goes on the printed sheets that take some working out."""
